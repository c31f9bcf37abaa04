package pimap.mapping.queue;

import org.jspecify.annotations.Nullable;
import pimap.mapping.function.Value;

/// All entries in one context.
final class RemoveContextsCursor extends Cursor {
  private final Cursor input;
  private @Nullable Held entry = new Held();
  private boolean isFinished;

  RemoveContextsCursor(Cursor input) {
    this.input = input;
  }

  /// Spares copying each entry, for a reader that wants none after the end.
  void keepNoEntry() {
    entry = null;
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
    if (entry != null) {
      entry.take(input);
    }
    return Step.ENTRY;
  }

  @Override
  Value value() {
    return entry != null ? entry.value() : input.value();
  }
}
