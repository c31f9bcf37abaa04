package pimap.mapping.value;

import java.util.function.BooleanSupplier;
import pimap.mapping.function.Value;

/// Gives values.
@FunctionalInterface
interface Expression {
  /// Puts the only value into `out`, which is missing if there is none. Several are an error.
  void evaluate(Frame frame, Value out);

  /// Puts each value into `out` in turn, until the visitor says false. Says whether it never did.
  default boolean forEach(Frame frame, Value out, BooleanSupplier visitor) {
    evaluate(frame, out);
    return !out.isPresent() || visitor.getAsBoolean();
  }

  /// Most expressions are paths, and a call that names their class is much the quicker one.
  static void evaluateQuickly(Expression expression, Frame frame, Value out) {
    if (expression instanceof NodeValues path) {
      path.evaluate(frame, out);
    } else {
      expression.evaluate(frame, out);
    }
  }

  /// An expression that is by its nature a sequence.
  @FunctionalInterface
  @SuppressWarnings(
      "FunctionalInterfaceMethodChanged") // Each method is given in terms of the other.
  interface Many extends Expression {
    @Override
    boolean forEach(Frame frame, Value out, BooleanSupplier visitor);

    @Override
    default void evaluate(Frame frame, Value out) {
      var each = new Value();
      out.setMissing();
      forEach(
          frame,
          each,
          () -> {
            if (out.isPresent()) {
              throw each.wrong("a second value after " + out + " where one is needed");
            }
            out.set(each);
            return true;
          });
    }
  }
}
