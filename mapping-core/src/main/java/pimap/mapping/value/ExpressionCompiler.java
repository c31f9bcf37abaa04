package pimap.mapping.value;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import pimap.mapping.function.CallSite;
import pimap.mapping.function.Resources;
import pimap.mapping.function.Value;
import pimap.mapping.rules.Blueprint;
import pimap.mapping.rules.RuleOutline;
import pimap.mapping.rules.Watch;
import pimap.mapping.schema.SchemaNode.ValueType;
import pimap.mapping.syntax.Mistake;
import pimap.mapping.syntax.Syntax;
import pimap.mapping.tape.Shape;

/// Compiles the expressions of one mapping, and hands out the slots of its frames.
final class ExpressionCompiler {
  private static final Map<String, String> ARITHMETIC =
      Map.of("+", "add", "-", "subtract", "*", "multiply", "div", "divide", "mod", "mod");

  private final Blueprint blueprint;
  private final Watch watch;
  private int slotCount;

  ExpressionCompiler(Blueprint blueprint, Watch watch) {
    this.blueprint = blueprint;
    this.watch = watch;
  }

  Blueprint blueprint() {
    return blueprint;
  }

  Resources resources() {
    return blueprint.resources();
  }

  PathCompiler paths() {
    return new PathCompiler(this, blueprint.paths());
  }

  ConditionCompiler conditions() {
    return new ConditionCompiler(this);
  }

  CallSite resolve(Syntax.Call call) {
    return CallSite.resolve(call, resources());
  }

  int newSlot() {
    return slotCount++;
  }

  int slotCount() {
    return slotCount;
  }

  /// For compiling a part a second time, without its showing twice in a watch.
  RuleOutline scratchRule(Scope scope) {
    return new RuleOutline("", scope.rule().location(), Map.of(), new HashSet<>());
  }

  /// Compiles for a place that takes one value.
  Typed single(Syntax syntax, Scope scope) {
    Typed values = values(syntax, scope);
    if (values.count() == Count.MANY) {
      blueprint
          .problems()
          .warning(
              scope.rule().location(),
              syntax + " can repeat, but one value is needed here; a second one will be an error");
    }
    return values;
  }

  Typed values(Syntax syntax, Scope scope) {
    if (conditions().isCondition(syntax)) {
      return Typed.one(ValueType.BOOLEAN, conditions().compile(syntax, scope).asExpression());
    }
    Typed values =
        paths().isPath(syntax, scope)
            ? textOf(paths().compile(syntax, scope), scope)
            : computed(syntax, scope);
    if (syntax instanceof Syntax.Literal literal) {
      return scope.needsContent() && literal.text().isBlank() ? withContent(values) : values;
    }
    Typed result = scope.needsContent() ? withContent(values) : values;
    return watch.covers(scope.rule()) && !(syntax instanceof Syntax.Sequence)
        ? result.with(new Watched(result.expression(), watch.newStep(scope.rule(), syntax)))
        : result;
  }

  Condition watched(Syntax syntax, Scope scope, Condition condition) {
    return watch.covers(scope.rule())
        ? Watched.condition(condition, watch.newStep(scope.rule(), syntax))
        : condition;
  }

  Typed textOf(Nodes nodes, Scope scope) {
    Shape shape = nodes.shape();
    if (shape.valueType() == ValueType.NONE) {
      throw new Mistake(
          shape.path() + " is a structure and has no value of its own; name a field in it");
    }
    shape.keepText();
    var values =
        new NodeValues(
            nodes,
            shape,
            scope.needsContent() || Typed.needsContent(shape.valueType()),
            !scope.isLenient());
    return new Typed(
        values,
        shape.valueType() == ValueType.MIXED ? ValueType.TEXT : shape.valueType(),
        nodes.count());
  }

  /// Makes an empty text missing.
  Typed withContent(Typed values) {
    return switch (values.expression()) {
      case NodeValues path ->
          values.with(new NodeValues(path.nodes(), path.shape(), true, path.checksRequired()));
      case NonBlank _ -> values;
      default ->
          values.type() == ValueType.TEXT ? values.with(new NonBlank(values.expression())) : values;
    };
  }

  private Typed computed(Syntax syntax, Scope scope) {
    return switch (syntax) {
      case Syntax.Literal(String text, boolean isNumber) -> {
        Value constant = Value.constant(text);
        yield Typed.one(
            isNumber ? ValueType.NUMBER : ValueType.TEXT, (_, out) -> out.set(constant));
      }
      case Syntax.Variable(String name) ->
          scope.variables().get(name) instanceof Variable.OfValues variable
              ? variable.reading()
              : Typed.one(ValueType.TEXT, (frame, out) -> out.setText(frame.run.parameter(name)));
      case Syntax.Sequence(List<Syntax> items) ->
          sequence(Mistake.compileAll(items, item -> values(item, scope)));
      case Syntax.Operation(String operator, Syntax left, Syntax right) ->
          operator.equals("!")
              ? mapped(paths().compile(left, scope), right, scope)
              : computed(
                  new Syntax.Call(
                      "standard." + ARITHMETIC.get(operator), List.of(left, right), Map.of()),
                  scope);
      case Syntax.Call call -> new CallCompiler(this, resolve(call), scope).compile();
      default -> throw new IllegalStateException(syntax + " is compiled as a path");
    };
  }

  private static Typed sequence(List<Typed> items) {
    if (items.size() == 1) {
      return items.getFirst();
    }
    Expression.Many all =
        (frame, out, visitor) ->
            items.stream().allMatch(item -> item.expression().forEach(frame, out, visitor));
    return new Typed(all, CallCompiler.oneOf(items, all).type(), Count.MANY);
  }

  /// `nodes ! expression`.
  private Typed mapped(Nodes nodes, Syntax right, Scope scope) {
    Scope inner = scope.focusedOn(nodes.shape());
    Typed each = values(right, inner);
    Expression expression = each.expression();
    Records records = Records.asFocus(nodes, inner.usesLast().get());
    Expression.Many all =
        (frame, out, visitor) -> {
          Place outer = Place.of(frame);
          // The visitor may evaluate expressions of its own, which expect the outer focus.
          if (each.count() != Count.ONE) {
            return records.forEach(
                frame, () -> expression.forEach(frame, out, () -> outer.during(frame, visitor)));
          }
          return records.forEach(
              frame,
              () -> {
                Expression.evaluateQuickly(expression, frame, out);
                outer.restore(frame);
                return !out.isPresent() || visitor.getAsBoolean();
              });
        };
    return new Typed(all, each.type(), nodes.count().orMore(each.count()));
  }
}
