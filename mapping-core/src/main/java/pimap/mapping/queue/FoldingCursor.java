package pimap.mapping.queue;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import pimap.mapping.function.Aggregate;
import pimap.mapping.function.Value;
import pimap.mapping.problem.ValueException;

/// One result for each context. SUPPRESS takes no part.
final class FoldingCursor extends Cursor {
  private final Cursor input;
  private final Supplier<Aggregate> aggregates;
  private final Held result = new Held();
  private boolean owesContextEnd;

  FoldingCursor(Cursor input, Supplier<Aggregate> aggregates) {
    this.input = input;
    this.aggregates = aggregates;
  }

  @Override
  Step next() {
    if (owesContextEnd) {
      owesContextEnd = false;
      return Step.CONTEXT_END;
    }
    Step step = input.next();
    if (step == Step.END) {
      return step;
    }
    Aggregate aggregate = aggregates.get();
    ValueException fault = null;
    for (; step == Step.ENTRY; step = input.next()) {
      try {
        if (fault == null && !input.value().isSuppress()) {
          aggregate.add(input.value());
        }
      } catch (ValueException e) {
        fault = e;
      }
    }
    owesContextEnd = finish(aggregate, fault);
    return owesContextEnd ? Step.ENTRY : Step.CONTEXT_END;
  }

  @Override
  Value value() {
    return result.value();
  }

  /// Says whether there is a result, which a failure is too.
  private boolean finish(Aggregate aggregate, @Nullable ValueException fault) {
    try {
      if (fault != null) {
        throw fault;
      }
      aggregate.finish(result.fill());
      return result.value().isPresent();
    } catch (ValueException e) {
      result.fail(e);
      return true;
    }
  }
}
