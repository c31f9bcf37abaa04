package pimap.mapping.queue;

import org.jspecify.annotations.Nullable;
import pimap.mapping.function.Value;
import pimap.mapping.problem.ValueException;

/// The entries of one queue in the contexts of another, which must have as many.
final class FormatByExampleCursor extends Cursor {
  private final Cursor entries;
  private final Cursor shape;
  private final String names;
  private final Held entry = new Held();
  private @Nullable ValueException fault;
  private long count;
  private boolean isFinished;

  /// @param names how an error calls the two queues
  FormatByExampleCursor(Cursor entries, Cursor shape, String names) {
    this.entries = entries;
    this.shape = shape;
    this.names = names;
  }

  @Override
  Step next() {
    // A failure stays, since the check at the end of the message must meet it too.
    if (fault == null) {
      try {
        return advance();
      } catch (ValueException e) {
        fault = e;
      }
    }
    throw fault;
  }

  private Step advance() {
    Step step = isFinished ? Step.END : shape.next();
    if (step == Step.ENTRY) {
      if (!entries.nextEntry()) {
        throw unequal(count, count + 1 + countRest(shape));
      }
      entry.take(entries);
      count++;
    } else if (step == Step.END && !isFinished) {
      isFinished = true;
      long surplus = countRest(entries);
      if (surplus > 0) {
        throw unequal(count + surplus, count);
      }
    }
    return step;
  }

  @Override
  Value value() {
    return entry.value();
  }

  private static long countRest(Cursor cursor) {
    long rest = 0;
    while (cursor.nextEntry()) {
      rest++;
    }
    return rest;
  }

  private ValueException unequal(long entryCount, long shapeCount) {
    return new ValueException(
        "%s must have as many entries, but have %d and %d"
            .formatted(names, entryCount, shapeCount));
  }
}
