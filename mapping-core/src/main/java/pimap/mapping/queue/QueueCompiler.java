package pimap.mapping.queue;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import pimap.mapping.function.Aggregate;
import pimap.mapping.function.CallSite;
import pimap.mapping.function.Definition;
import pimap.mapping.function.Options;
import pimap.mapping.function.Prepared;
import pimap.mapping.function.UserCall;
import pimap.mapping.function.ValueFunction;
import pimap.mapping.queue.Queue.Trait;
import pimap.mapping.queue.SourceCursor.Route;
import pimap.mapping.rules.Blueprint;
import pimap.mapping.rules.RuleOutline;
import pimap.mapping.rules.Watch;
import pimap.mapping.syntax.Mistake;
import pimap.mapping.syntax.Syntax;

/// Compiles the expressions of one mapping, and hands out the slots of its runs.
final class QueueCompiler {
  private final Blueprint blueprint;
  private final Watch watch;
  private final SharedQueues shared;
  private final Map<String, Integer> globalVariables = new HashMap<>();
  private int slotCount;

  QueueCompiler(Blueprint blueprint, Watch watch) {
    this.blueprint = blueprint;
    this.watch = watch;
    shared = new SharedQueues(blueprint, this);
  }

  int newSlot() {
    return slotCount++;
  }

  int slotCount() {
    return slotCount;
  }

  /// Makes a variable readable by every rule that is compiled from now on.
  void publish(String variable, int slot) {
    globalVariables.put(variable, slot);
  }

  SharedQueues shared() {
    return shared;
  }

  boolean watches(RuleOutline rule) {
    return watch.covers(rule);
  }

  Queue compile(Syntax syntax, Scope scope) {
    Queue queue = unwatched(syntax, scope);
    if (!watch.covers(scope.rule())
        || (syntax instanceof Syntax.Literal
            && !syntax.toString().equals(scope.rule().expressions().get("queue")))) {
      return queue;
    }
    Watch.Step step = watch.newStep(scope.rule(), syntax);
    return new Queue(
        run ->
            new WatchedCursor(
                queue.open(run), step, queue.has(Trait.EFFECTS) || queue.has(Trait.VARIABLES)),
        queue.traits());
  }

  /// One queue for each result of the expression. Only a UDF has several.
  SequencedMap<String, Queue> results(Syntax syntax, Scope scope) {
    SequencedMap<String, Queue> results = new LinkedHashMap<>();
    if (syntax instanceof Syntax.Call call && !isPath(call)) {
      CallSite site = CallSite.resolve(call, blueprint.resources());
      if (site.body() instanceof UserCall function) {
        List<Queue> inputs = inputs(site, scope);
        Prepared<Options> options = site.prepare(given -> given);
        int slot = newSlot();
        for (String name : function.function().results()) {
          int result = results.size();
          Function<QueueRun, Cursor> reader =
              run ->
                  run.state(slot, _ -> new UdfCalls(function, options.in(run.run), inputs, run))
                      .newReader(result);
          results.put(name, Queue.from(inputs, reader).with(Trait.EFFECTS, true));
        }
      }
    }
    return results;
  }

  private Queue unwatched(Syntax syntax, Scope scope) {
    return switch (syntax) {
      case Syntax.Literal literal -> GeneratorCursor.constant(literal.text());
      case Syntax.Variable(String name) -> variable(name, scope);
      case Syntax.Sequence(List<Syntax> items) when items.size() == 1 ->
          unwatched(items.getFirst(), scope);
      case Syntax.Operation operation ->
          throw new Mistake(
              "queue= has no operator %s; use a function such as equalsS, add or and"
                  .formatted(operation.operator()));
      case Syntax.Call call when !isPath(call) -> call(call, scope);
      default -> source(new RouteCompiler(blueprint, scope).compile(syntax));
    };
  }

  boolean isPlainPath(Syntax syntax) {
    return isPath(syntax) && !(syntax instanceof Syntax.Call call && call.name().equals("asXml"));
  }

  private boolean isPath(Syntax syntax) {
    return syntax instanceof Syntax.Child
        || (syntax instanceof Syntax.Call call
            && (call.name().equals("context") || call.name().equals("asXml"))
            && !blueprint.resources().userFunctions().names().contains(call.name()));
  }

  private Queue source(Route route) {
    return route.asQueue(blueprint.paths().roots().document());
  }

  private Queue variable(String name, Scope scope) {
    Integer slot =
        scope.variables().containsKey(name)
            ? scope.variables().get(name)
            : globalVariables.get(name);
    if (slot != null) {
      return Queue.generator(run -> GeneratorCursor.showing(run.variable(slot)), Trait.VARIABLES);
    }
    if (blueprint.resources().parameters().containsKey(name)) {
      return Queue.generator(
          run -> new GeneratorCursor(out -> out.setText(run.run.parameter(name))));
    }
    return shared
        .find(name, scope)
        .orElseGet(
            () -> source(new RouteCompiler(blueprint, scope).compile(new Syntax.Variable(name))));
  }

  private Queue call(Syntax.Call call, Scope scope) {
    CallSite site = CallSite.resolve(call, blueprint.resources());
    return switch (site.body()) {
      case UserCall _ -> requireNonNull(results(call, scope).firstEntry()).getValue();
      case Definition.PerValue function -> {
        List<Queue> inputs = inputs(site, scope);
        Prepared<ValueFunction> prepared = site.prepare(function.factory());
        yield Queue.alongside(
                inputs, run -> new PerValueCursor(inputs, prepared.in(run.run), false, run))
            .with(Trait.EFFECTS, !function.isPure());
      }
      case Definition.Folding function -> {
        List<Queue> inputs = inputs(site, scope);
        Prepared<Supplier<Aggregate>> prepared = site.prepare(function.factory());
        yield Queue.from(
            inputs,
            run -> new FoldingCursor(inputs.getFirst().openContexts(run), prepared.in(run.run)));
      }
      case Definition.Structural _
          when site.definition().name().equals("removeContexts")
              && isPath(site.inputs().getFirst())
              && !watches(scope.rule()) -> {
        Route route = new RouteCompiler(blueprint, scope).compile(site.inputs().getFirst());
        yield source(new Route(route.shape(), blueprint.paths().roots().document(), route.asXml()));
      }
      case Definition.Structural _ ->
          new NodeFunctionCompiler(site, inputs(site, scope), scope).compile();
    };
  }

  private List<Queue> inputs(CallSite site, Scope scope) {
    boolean hasBranches =
        site.body() instanceof Definition.Structural && site.definition().name().equals("if");
    return Mistake.compileAll(
        IntStream.range(0, site.inputs().size()).boxed().toList(),
        i -> compile(site.inputs().get(i), hasBranches && i > 0 ? scope.inBranch() : scope));
  }
}
