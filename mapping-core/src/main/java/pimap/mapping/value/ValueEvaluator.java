package pimap.mapping.value;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pimap.mapping.output.Target;
import pimap.mapping.problem.Location;
import pimap.mapping.rules.Blueprint;
import pimap.mapping.rules.Evaluator;
import pimap.mapping.rules.RuleElement;
import pimap.mapping.rules.RuleOutline;
import pimap.mapping.rules.RuleTree;
import pimap.mapping.rules.RuleTree.Branch;
import pimap.mapping.rules.Watch;
import pimap.mapping.schema.SchemaNode;
import pimap.mapping.schema.SchemaNode.ValueType;
import pimap.mapping.syntax.Parser;
import pimap.mapping.tape.Shape;

/// Compiles the rules of a `value=` mapping into objects that write the target.
public final class ValueEvaluator {
  private final Blueprint blueprint;
  private final ExpressionCompiler compiler;
  private final List<ChildPath> streamable = new ArrayList<>();

  private ValueEvaluator(Blueprint blueprint, Watch watch) {
    this.blueprint = blueprint;
    compiler = new ExpressionCompiler(blueprint, watch);
  }

  /// The result is of use only if the blueprint's problems hold no error afterwards.
  public static Evaluator compile(Blueprint blueprint, Watch watch) {
    return new ValueEvaluator(blueprint, watch).compile();
  }

  private Evaluator compile() {
    Shape document = blueprint.paths().roots().document();
    var nowhere = new RuleOutline("", new Location("", 0), Map.of(), new HashSet<>());
    List<Preamble.Step> steps = new ArrayList<>();
    Scope scope =
        new PreambleCompiler(compiler, "", steps)
            .compile(blueprint.top(), Scope.top(nowhere, document));
    List<Content.Slot> slots = new ArrayList<>();
    for (Target target : blueprint.targets()) {
      SchemaNode root = target.structure().root();
      List<Rule> rules =
          blueprint.roots().getOrDefault(target, List.of()).stream()
              .map(branch -> rule(branch, root, target, scope))
              .toList();
      slots.add(new Content.Slot(root, target.minOccurs(), target.maxOccurs(), rules));
    }
    blueprint.top().strays().forEach(stray -> checkStray(stray, scope));
    streamable.forEach(ChildPath::streamIfPossible);
    var preamble = new Preamble(steps);
    var messages = new Content(slots);
    int slotCount = compiler.slotCount();
    return (run, output) -> {
      var frame = new Frame(run, output, slotCount);
      preamble.run(frame);
      messages.writeElements(frame);
    };
  }

  private Rule rule(Branch branch, SchemaNode node, Target target, Scope outer) {
    RuleElement element = branch.element();
    RuleOutline outline = blueprint.startRule(node.path(), element);
    var each = new RecordsCompiler(compiler, element, outer.in(outline));
    Condition condition = condition(element, each.inside()).orElse(null);
    List<Preamble.Step> steps = new ArrayList<>();
    Scope inside =
        new PreambleCompiler(compiler, node.path(), steps).compile(branch.inside(), each.inside());
    boolean isPlainField = element.isField() && element.each == null && node.parent() != null;
    boolean takesSeveral = isPlainField && node.maxOccurs() > 1;
    Optional<Typed> text = text(element, node, takesSeveral, inside);
    var leaf = new Leaf(target.tag(node), node);
    if (node.isAttribute() && !isPlainField) {
      blueprint
          .problems()
          .error(
              element.location(),
              node.step() + " is an attribute, which a <field> without each= writes");
    }
    if (isPlainField && text.isPresent()) {
      warnOfUnfilled(element, node.children(), branch.inside());
      return new FieldRule(
          outline,
          leaf,
          condition,
          text.get().expression(),
          takesSeveral && text.get().count() != Count.ONE);
    }
    Content content = content(branch, node, target, inside);
    Records records = each.records(streamable::add);
    if (records != null
        && records.nodes().count() == Count.MANY
        && condition == null
        && element.groupBy == null
        && maxOccurs(node, target) == 1) {
      blueprint
          .problems()
          .warning(
              element.location(),
              "%s can repeat, but %s cannot; a second one will be an error"
                  .formatted(element.each, node.path()));
    }
    return new NodeRule(
        outline,
        leaf,
        records,
        condition == null ? Condition.ALWAYS : condition,
        new Preamble(steps),
        text.map(Typed::expression).orElse(null),
        content,
        node.parent() == null ? target : null,
        compiler.newSlot());
  }

  private static long maxOccurs(SchemaNode node, Target target) {
    return node.parent() == null ? target.maxOccurs() : node.maxOccurs();
  }

  private Optional<Condition> condition(RuleElement element, Scope scope) {
    return blueprint.compile(
        scope.rule(),
        "if",
        element.condition,
        text -> compiler.conditions().compile(Parser.parse(text), scope));
  }

  private Optional<Typed> text(
      RuleElement element, SchemaNode node, boolean takesSeveral, Scope outer) {
    if (element.value != null && node.valueType() == ValueType.NONE) {
      blueprint
          .problems()
          .error(
              element.location(),
              node.path()
                  + " is a structure and takes no value=; write a <node> with rules or copy= in it");
      return Optional.empty();
    }
    Scope scope = outer.needingContent(Typed.needsContent(node.valueType()));
    return blueprint.compile(
        scope.rule(),
        "value",
        element.value,
        text ->
            takesSeveral
                ? compiler.values(Parser.parse(text), scope)
                : compiler.single(Parser.parse(text), scope));
  }

  private Content content(Branch branch, SchemaNode node, Target target, Scope scope) {
    RuleTree tree = branch.inside();
    List<Content.Slot> copies = copies(branch, node, target, scope);
    Map<SchemaNode, Content.Slot> copyOf = new IdentityHashMap<>();
    copies.forEach(copy -> copyOf.put(copy.node(), copy));
    List<Content.Slot> slots = new ArrayList<>();
    for (SchemaNode child : node.children()) {
      List<Rule> rules =
          tree.rulesOf(child).stream().map(inner -> rule(inner, child, target, scope)).toList();
      if (!rules.isEmpty()) {
        slots.add(
            new Content.Slot(
                child,
                tree.omitted().contains(child) ? 0 : child.minOccurs(),
                child.maxOccurs(),
                rules));
      } else if (copyOf.containsKey(child)) {
        slots.add(copyOf.remove(child));
      }
    }
    slots.addAll(copyOf.values());
    tree.strays().forEach(stray -> checkStray(stray, scope));
    if (branch.element().copy == null) {
      warnOfUnfilled(branch.element(), node.children(), tree);
    }
    return new Content(slots);
  }

  private List<Content.Slot> copies(Branch branch, SchemaNode node, Target target, Scope scope) {
    Shape from = scope.focus();
    if (branch.element().copy == null || from == null) {
      return List.of();
    }
    if (from.isDocument()) {
      blueprint
          .problems()
          .error(
              branch.element().location(),
              "copy= needs an each= that names the record to copy from");
      return List.of();
    }
    scope.rule().expressions().put("copy", "same-names");
    scope.rule().sources().add(from.path());
    RuleTree tree = branch.inside();
    List<SchemaNode> unfilled =
        SameNames.unfilled(node, from.node()).stream()
            .filter(missing -> !tree.names(childOnTheWay(node, missing)))
            .toList();
    warnOfUnfilled(branch.element(), unfilled, tree);
    return new SameNames(scope.rule(), target, compiler.newSlot()).slots(node, from, tree::names);
  }

  private static SchemaNode childOnTheWay(SchemaNode ancestor, SchemaNode descendant) {
    SchemaNode parent = requireNonNull(descendant.parent());
    return parent.equals(ancestor) ? descendant : childOnTheWay(ancestor, parent);
  }

  private void warnOfUnfilled(RuleElement element, List<SchemaNode> nodes, RuleTree tree) {
    for (SchemaNode node : nodes) {
      if (node.minOccurs() > 0 && !tree.names(node) && tree.strays().isEmpty()) {
        blueprint
            .problems()
            .warning(element.location(), node.path() + " is required, but no rule writes it");
      }
    }
  }

  /// Finds the further mistakes of a rule whose name is wrong.
  private void checkStray(Branch stray, Scope outer) {
    RuleElement element = stray.element();
    var each =
        new RecordsCompiler(
            compiler, element, outer.in(blueprint.startRule(element.name, element)));
    condition(element, each.inside());
    Scope inside =
        new PreambleCompiler(compiler, element.name, new ArrayList<>())
            .compile(stray.inside(), each.inside());
    blueprint.compile(
        inside.rule(), "value", element.value, text -> compiler.values(Parser.parse(text), inside));
    stray.inside().strays().forEach(inner -> checkStray(inner, inside));
  }
}
