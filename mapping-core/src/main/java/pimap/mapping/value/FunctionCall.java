package pimap.mapping.value;

import java.util.List;
import pimap.mapping.function.Definition.IfMissing;
import pimap.mapping.function.Prepared;
import pimap.mapping.function.Value;
import pimap.mapping.function.ValueFunction;

/// A function of single values, called with its arguments.
final class FunctionCall implements Expression {
  private final Prepared<ValueFunction> function;
  private final Expression[] inputs;
  private final IfMissing ifMissing;
  private final int slot;

  FunctionCall(
      Prepared<ValueFunction> function, List<Expression> inputs, IfMissing ifMissing, int slot) {
    this.function = function;
    this.inputs = inputs.toArray(Expression[]::new);
    this.ifMissing = ifMissing;
    this.slot = slot;
  }

  @Override
  public void evaluate(Frame frame, Value out) {
    Value[] arguments = frame.registers(slot, inputs.length);
    boolean hasAll = true;
    for (int i = 0; i < inputs.length; i++) {
      Expression.evaluateQuickly(inputs[i], frame, arguments[i]);
      hasAll &= arguments[i].isPresent();
    }
    if (hasAll || ifMissing == IfMissing.CALL) {
      function.in(frame.run).apply(arguments, out, frame.run);
    } else if (ifMissing == IfMissing.MISSING) {
      out.setMissing();
    } else {
      out.setBoolean(ifMissing == IfMissing.TRUE);
    }
  }
}
