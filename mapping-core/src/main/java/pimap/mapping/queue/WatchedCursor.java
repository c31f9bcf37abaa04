package pimap.mapping.queue;

import pimap.mapping.function.Value;
import pimap.mapping.problem.ValueException;
import pimap.mapping.rules.Watch;

/// Shows a watch what passes through a cursor.
final class WatchedCursor extends Cursor {
  private static final String NOT_READ = "(not read)";

  private final Cursor cursor;
  private final Watch.Step record;
  private final boolean hasEffects;

  WatchedCursor(Cursor cursor, Watch.Step record, boolean hasEffects) {
    this.cursor = cursor;
    this.record = record;
    this.hasEffects = hasEffects;
  }

  @Override
  Step next() {
    Step step = cursor.next();
    if (step == Step.ENTRY) {
      // Watching must not change what runs.
      record.add(hasEffects ? NOT_READ : shown());
    } else if (step == Step.CONTEXT_END) {
      record.endContext();
    }
    return step;
  }

  @Override
  Value value() {
    try {
      Value value = cursor.value();
      record.replaceLast(value.toString());
      return value;
    } catch (ValueException e) {
      record.replaceLast(error(e));
      throw e;
    }
  }

  private String shown() {
    try {
      return cursor.value().toString();
    } catch (ValueException e) {
      return error(e);
    }
  }

  private static String error(ValueException fault) {
    return "ERROR: " + fault.reason();
  }
}
