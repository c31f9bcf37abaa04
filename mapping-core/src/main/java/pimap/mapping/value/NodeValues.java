package pimap.mapping.value;

import java.util.function.BooleanSupplier;
import pimap.mapping.function.Value;
import pimap.mapping.tape.Shape;

/// The texts of nodes.
///
/// @param needsContent whether an empty one counts as missing
/// @param checksRequired whether it is an error if one that the schema requires is missing
record NodeValues(Nodes nodes, Shape shape, boolean needsContent, boolean checksRequired)
    implements Expression {
  @Override
  public void evaluate(Frame frame, Value out) {
    long node = nodes instanceof ChildPath path ? path.single(frame) : nodes.single(frame);
    if (node == 0) {
      out.setMissing();
    } else {
      read(frame, node, out);
    }
  }

  @Override
  public boolean forEach(Frame frame, Value out, BooleanSupplier visitor) {
    return nodes.forEach(frame, node -> !read(frame, node, out) || visitor.getAsBoolean());
  }

  boolean read(Frame frame, long node, Value out) {
    out.read(frame.source, node, shape);
    if (!out.isNil() && !(needsContent && out.isBlank())) {
      return true;
    }
    if (checksRequired && shape.isRequired() && !(out.isNil() && shape.node().isNillable())) {
      throw frame.wrong(
          node,
          "is " + (out.isNil() ? "nil" : "empty") + ", but the source schema requires a value");
    }
    out.setMissing();
    return false;
  }
}
