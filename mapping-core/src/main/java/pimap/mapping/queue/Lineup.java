package pimap.mapping.queue;

import java.util.List;
import pimap.mapping.function.Value;
import pimap.mapping.queue.Cursor.Step;

/// Moves a function's arguments side by side. The longest context counts, and a shorter one stays
/// on its last entry.
final class Lineup {
  private final Cursor[] cursors;
  private final boolean[] isGenerator;
  private final Step[] latest;
  private final Step[] first;
  private final boolean hasQueues;
  private final int leader;
  private boolean isInContext;
  private boolean hasEmpty;

  /// @param leader the argument whose end is the end of all, or -1 for the longest
  Lineup(List<Queue> inputs, Cursor[] cursors, int leader) {
    this.cursors = cursors;
    this.leader = leader;
    isGenerator = new boolean[cursors.length];
    latest = new Step[cursors.length];
    first = new Step[cursors.length];
    boolean anyQueue = false;
    for (int i = 0; i < cursors.length; i++) {
      isGenerator[i] = inputs.get(i).isGenerator();
      latest[i] = Step.CONTEXT_END;
      first[i] = Step.ENTRY;
      anyQueue |= !isGenerator[i];
    }
    hasQueues = anyQueue;
  }

  static Lineup open(List<Queue> inputs, QueueRun run) {
    var cursors = new Cursor[inputs.size()];
    for (int i = 0; i < cursors.length; i++) {
      cursors[i] = inputs.get(i).open(run);
    }
    return new Lineup(inputs, cursors, -1);
  }

  /// `ENTRY` if any argument has one more. The caller then calls [#askGenerators] if it uses it.
  Step next() {
    if (!hasQueues) {
      return Step.ENTRY;
    }
    boolean startsContext = !isInContext;
    if (leader >= 0 && advance(leader, startsContext) == Step.END) {
      return Step.END;
    }
    boolean anyEntry = false;
    boolean anyContext = false;
    for (int i = 0; i < cursors.length; i++) {
      if (!isGenerator[i]) {
        Step step = i == leader ? latest[i] : advance(i, startsContext);
        anyEntry |= step == Step.ENTRY;
        anyContext |= step != Step.END;
      }
    }
    if (startsContext && anyContext) {
      noteStartOfContext();
    }
    isInContext = anyEntry;
    return anyEntry ? Step.ENTRY : anyContext ? Step.CONTEXT_END : Step.END;
  }

  void askGenerators() {
    for (int i = 0; i < cursors.length; i++) {
      if (isGenerator[i]) {
        cursors[i].next();
      }
    }
  }

  Step skipRestOfContext() {
    while (isInContext) {
      next();
    }
    return Step.CONTEXT_END;
  }

  /// Whether the argument has no entry in this context.
  boolean isEmpty(int input) {
    return first[input] != Step.ENTRY;
  }

  /// Whether the argument has no such context at all.
  boolean isAbsent(int input) {
    return first[input] == Step.END;
  }

  boolean isGenerator(int input) {
    return isGenerator[input];
  }

  boolean hasEmpty() {
    return hasEmpty;
  }

  Value value(int input) {
    return cursors[input].value();
  }

  private Step advance(int input, boolean startsContext) {
    if (latest[input] == Step.ENTRY || (startsContext && latest[input] == Step.CONTEXT_END)) {
      latest[input] = cursors[input].next();
    }
    return latest[input];
  }

  private void noteStartOfContext() {
    hasEmpty = false;
    for (int i = 0; i < cursors.length; i++) {
      if (!isGenerator[i]) {
        first[i] = latest[i];
        hasEmpty |= latest[i] != Step.ENTRY;
      }
    }
  }
}
