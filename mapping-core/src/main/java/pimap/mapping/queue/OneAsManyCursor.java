package pimap.mapping.queue;

import pimap.mapping.function.Value;
import pimap.mapping.problem.ValueException;

/// The first half of `useOneAsMany`: each context's one value, once for each entry of a second
/// queue.
final class OneAsManyCursor extends Cursor {
  private final Cursor values;
  private final Cursor many;
  private final Held entry = new Held();
  private boolean isInContext;
  private long contextNumber;

  OneAsManyCursor(Cursor values, Cursor many) {
    this.values = values;
    this.many = many;
  }

  @Override
  Step next() {
    Step step = many.next();
    if (!isInContext) {
      takeValue(step != Step.END);
    }
    isInContext = step == Step.ENTRY;
    return step;
  }

  @Override
  Value value() {
    return entry.value();
  }

  private void takeValue(boolean isExpected) {
    Step step = values.next();
    if (isExpected == (step == Step.END)) {
      throw new ValueException(
          "useOneAsMany: the first two arguments must have as many contexts, but the %s has only %d"
              .formatted(isExpected ? "first" : "second", contextNumber));
    }
    if (!isExpected) {
      return;
    }
    contextNumber++;
    if (step == Step.ENTRY) {
      entry.take(values);
    }
    if (step != Step.ENTRY || values.next() != Step.CONTEXT_END) {
      throw new ValueException(
          "useOneAsMany: context %d of the first argument has %s, not one"
              .formatted(contextNumber, step == Step.ENTRY ? "several values" : "no value"));
    }
  }
}
