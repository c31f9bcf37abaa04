package pimap.mapping.queue;

import org.jspecify.annotations.Nullable;
import pimap.mapping.function.Value;

/// Keeps a queue's contexts, and replaces its entries or fills its empty contexts.
final class ReplacingCursor extends Cursor {
  /// Sets an entry from its number, counted from 0 in its context and in the whole queue.
  interface Replacement {
    void set(Value out, long inContext, long inQueue);
  }

  private final Cursor input;
  private final @Nullable Replacement replacement;
  private final @Nullable String filler;
  private final Value own = new Value();
  private boolean isFilled;
  private boolean owesContextEnd;
  private long inContext;
  private long inQueue;

  /// @param replacement null to keep the entries
  /// @param filler null to leave empty contexts empty
  ReplacingCursor(Cursor input, @Nullable Replacement replacement, @Nullable String filler) {
    this.input = input;
    this.replacement = replacement;
    this.filler = filler;
  }

  @Override
  Step next() {
    if (owesContextEnd) {
      owesContextEnd = false;
      return Step.CONTEXT_END;
    }
    Step step = input.next();
    if (step == Step.ENTRY) {
      isFilled = false;
      if (replacement != null) {
        replacement.set(own, inContext, inQueue);
      }
      inContext++;
      inQueue++;
    } else if (step == Step.CONTEXT_END && inContext == 0 && filler != null) {
      own.setText(filler);
      isFilled = true;
      owesContextEnd = true;
      return Step.ENTRY;
    } else {
      inContext = 0;
    }
    return step;
  }

  @Override
  Value value() {
    return isFilled || replacement != null ? own : input.value();
  }
}
