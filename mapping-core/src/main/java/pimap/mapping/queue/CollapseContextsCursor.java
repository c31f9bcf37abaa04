package pimap.mapping.queue;

import org.jspecify.annotations.Nullable;
import pimap.mapping.function.Value;

/// The first entry of each context, all in one context.
final class CollapseContextsCursor extends Cursor {
  private final Cursor input;
  private final Held entry = new Held();
  private @Nullable Step lookedAhead;
  private boolean isStarted;
  private boolean isFinished;

  CollapseContextsCursor(Cursor input) {
    this.input = input;
  }

  @Override
  Step next() {
    if (isFinished) {
      return Step.END;
    }
    Step step = lookedAhead != null ? lookedAhead : input.next();
    // A queue that is a single empty context stays as it is.
    lookedAhead = !isStarted && step == Step.CONTEXT_END ? input.next() : null;
    isStarted = true;
    if (step == Step.END || lookedAhead == Step.END) {
      isFinished = true;
      return Step.CONTEXT_END;
    }
    if (step == Step.ENTRY) {
      entry.take(input);
      input.skipRestOfContext();
    } else {
      entry.fill().build();
    }
    return Step.ENTRY;
  }

  @Override
  Value value() {
    return entry.value();
  }
}
