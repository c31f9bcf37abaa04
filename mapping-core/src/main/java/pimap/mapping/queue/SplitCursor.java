package pimap.mapping.queue;

import pimap.mapping.function.Value;

/// `splitByValue`: adds context changes, and keeps those that there are.
final class SplitCursor extends Cursor {
  enum On {
    EACH_VALUE,
    VALUE_CHANGE,
    EMPTY_VALUE
  }

  private final Cursor input;
  private final On on;
  private final Held entry = new Held();
  private boolean isInContext;
  private boolean owesEntry;

  SplitCursor(Cursor input, On on) {
    this.input = input;
    this.on = on;
    if (input instanceof RemoveContextsCursor flat) {
      flat.keepNoEntry();
    }
  }

  @Override
  Step next() {
    Step step = owesEntry ? Step.ENTRY : input.next();
    owesEntry = false;
    if (step == Step.ENTRY && on == On.EMPTY_VALUE && isEmptyText(input.value())) {
      step = Step.CONTEXT_END;
    } else if (step == Step.ENTRY
        && isInContext
        && (on == On.EACH_VALUE || (on == On.VALUE_CHANGE && differs()))) {
      owesEntry = true;
      step = Step.CONTEXT_END;
    }
    isInContext = step == Step.ENTRY;
    if (isInContext) {
      entry.take(input);
    }
    return step;
  }

  @Override
  Value value() {
    return entry.value();
  }

  private static boolean isEmptyText(Value value) {
    return value.isPresent() && value.bytes().length() == 0;
  }

  private boolean differs() {
    Value before = entry.value();
    Value now = input.value();
    return (before.isPresent() && now.isPresent())
        ? !before.bytes().equals(now.bytes())
        : before.isSuppress() != now.isSuppress() || before.isNil() != now.isNil();
  }
}
