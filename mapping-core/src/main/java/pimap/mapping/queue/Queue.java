package pimap.mapping.queue;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import pimap.mapping.function.Value;

/// A compiled expression, which each run opens anew.
record Queue(Function<QueueRun, Cursor> opener, Set<Trait> traits) {
  enum Trait {
    /// It has no contexts, and supplies a value whenever it is asked.
    GENERATOR,
    /// Evaluating it twice is not the same as once.
    EFFECTS,
    /// It reads a variable, so its entries depend on when they are computed.
    VARIABLES,
    /// The schema lets one of its contexts hold several source values.
    REPEATS
  }

  static Queue generator(Function<QueueRun, Cursor> opener, Trait... more) {
    return new Queue(opener, EnumSet.of(Trait.GENERATOR, more));
  }

  /// A function that rearranges the contexts of its inputs.
  static Queue from(List<Queue> inputs, Function<QueueRun, Cursor> opener) {
    Set<Trait> traits = EnumSet.noneOf(Trait.class);
    inputs.forEach(input -> traits.addAll(input.traits));
    traits.retainAll(Set.of(Trait.EFFECTS, Trait.VARIABLES));
    return new Queue(opener, traits);
  }

  /// A function that works value by value.
  static Queue alongside(List<Queue> inputs, Function<QueueRun, Cursor> opener) {
    return from(inputs, opener)
        .with(Trait.GENERATOR, inputs.stream().allMatch(Queue::isGenerator))
        .with(Trait.REPEATS, inputs.stream().anyMatch(input -> input.has(Trait.REPEATS)));
  }

  Queue with(Trait trait, boolean holds) {
    Set<Trait> more = EnumSet.of(trait);
    more.addAll(traits);
    return holds ? new Queue(opener, more) : this;
  }

  boolean has(Trait trait) {
    return traits.contains(trait);
  }

  boolean isGenerator() {
    return has(Trait.GENERATOR);
  }

  Cursor open(QueueRun run) {
    return opener.apply(run);
  }

  /// As context functions see it: a generator is one context with one value.
  Cursor openContexts(QueueRun run) {
    Cursor cursor = open(run);
    if (!isGenerator()) {
      return cursor;
    }
    return new Cursor() {
      private int steps;

      @Override
      Step next() {
        steps = Math.min(steps + 1, 3);
        return steps == 1 ? cursor.next() : steps == 2 ? Step.CONTEXT_END : Step.END;
      }

      @Override
      Value value() {
        return cursor.value();
      }
    };
  }
}
