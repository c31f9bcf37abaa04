package pimap.mapping.queue;

import pimap.mapping.function.Value;

/// All entries in one context.
final class RemoveContextsCursor extends Cursor {
  private final Cursor input;
  private final Held entry = new Held();
  private boolean isFinished;

  RemoveContextsCursor(Cursor input) {
    this.input = input;
  }

  @Override
  Step next() {
    if (isFinished) {
      return Step.END;
    }
    isFinished = !input.nextEntry();
    if (isFinished) {
      return Step.CONTEXT_END;
    }
    entry.take(input);
    return Step.ENTRY;
  }

  @Override
  Value value() {
    return entry.value();
  }
}
