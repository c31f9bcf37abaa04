package pimap.mapping.value;

import org.jspecify.annotations.Nullable;
import pimap.mapping.function.Value;
import pimap.mapping.rules.RuleOutline;

/// A leaf or attribute, written once for each value.
///
/// @param takesSeveral whether both the expression and the target can repeat
record FieldRule(
    RuleOutline outline,
    Leaf leaf,
    @Nullable Condition condition,
    Expression value,
    boolean takesSeveral)
    implements Rule {
  @Override
  public long write(Frame frame, long room) {
    if (condition != null && !condition.holds(frame)) {
      return 0;
    }
    Value result = frame.fieldValue;
    if (takesSeveral) {
      return writeEach(frame, result, room);
    }
    Expression.evaluateQuickly(value, frame, result);
    if (!result.isPresent() && !result.isNil()) {
      return 0;
    }
    writeOne(frame, result, room);
    return 1;
  }

  private long writeEach(Frame frame, Value result, long room) {
    long[] count = new long[1];
    value.forEach(
        frame,
        result,
        () -> {
          writeOne(frame, result, room - count[0]++);
          return true;
        });
    return count[0];
  }

  private void writeOne(Frame frame, Value result, long room) {
    if (room <= 0) {
      throw Leaf.tooMany(result);
    }
    leaf.write(frame, result);
  }
}
