package pimap.mapping.queue;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import pimap.mapping.problem.Hints;
import pimap.mapping.queue.Queue.Trait;
import pimap.mapping.rules.Blueprint;
import pimap.mapping.rules.Declarations.QueueElement;
import pimap.mapping.rules.RuleOutline;
import pimap.mapping.syntax.Mistake;
import pimap.mapping.syntax.Parser;
import pimap.mapping.syntax.Syntax;

/// The `<queue>`s of a mapping. Each is compiled where it is first used, so it can read variables.
final class SharedQueues {
  /// @param results empty if it has a mistake
  private record Compiled(RuleOutline outline, SequencedMap<String, Queue> results) {}

  private final Blueprint blueprint;
  private final QueueCompiler compiler;
  private final Map<String, Compiled> compiled = new HashMap<>();
  private final Set<String> inProgress = new HashSet<>();

  SharedQueues(Blueprint blueprint, QueueCompiler compiler) {
    this.blueprint = blueprint;
    this.compiler = compiler;
  }

  /// What `$name` or `$name.result` means, if it is one of these.
  Optional<Queue> find(String reference, Scope scope) {
    int dot = blueprint.sharedQueues().containsKey(reference) ? -1 : reference.lastIndexOf('.');
    QueueElement element =
        blueprint.sharedQueues().get(dot < 0 ? reference : reference.substring(0, dot));
    if (element == null) {
      return Optional.empty();
    }
    Compiled queue = compiled(element, scope);
    if (queue.results().isEmpty()) {
      throw Mistake.alreadyReported();
    }
    scope.rule().sources().addAll(queue.outline().sources());
    String result = dot < 0 ? "0" : reference.substring(dot + 1);
    List<String> names = List.copyOf(queue.results().keySet());
    int index =
        names.contains(result)
            ? names.indexOf(result)
            : result.matches("\\d{1,4}") ? Integer.parseInt(result) : -1;
    if (index < 0 || index >= names.size()) {
      throw new Mistake(
          "$%s has no result %s%s".formatted(element.name, result, Hints.nearest(result, names)));
    }
    return Optional.of(requireNonNull(queue.results().get(names.get(index))));
  }

  /// Finds the mistakes of those that no rule uses.
  void checkUnused(Scope scope) {
    blueprint.sharedQueues().values().forEach(element -> compiled(element, scope));
  }

  private Compiled compiled(QueueElement element, Scope user) {
    Compiled known = compiled.get(element.name);
    if (known != null) {
      return known;
    }
    if (!inProgress.add(element.name)) {
      throw new Mistake("$" + element.name + " depends on itself");
    }
    Scope scope = user.in(blueprint.startRule("/$" + element.name, element));
    known =
        new Compiled(
            scope.rule(),
            blueprint
                .compile(scope.rule(), "is", element.is, text -> results(Parser.parse(text), scope))
                .orElseGet(LinkedHashMap::new));
    compiled.put(element.name, known);
    return known;
  }

  private SequencedMap<String, Queue> results(Syntax syntax, Scope scope) {
    SequencedMap<String, Queue> results = compiler.results(syntax, scope);
    if (results.isEmpty()) {
      Queue queue = compiler.compile(syntax, scope);
      boolean isCheapToRepeat =
          !queue.has(Trait.EFFECTS)
              && (queue.isGenerator()
                  || queue.has(Trait.VARIABLES)
                  || compiler.isPlainPath(syntax));
      results.put("0", isCheapToRepeat ? queue : recorded(queue));
    }
    return results;
  }

  private Queue recorded(Queue queue) {
    int slot = compiler.newSlot();
    return new Queue(
        run ->
            run.state(slot, _ -> new Recording(run.run.workspace(), queue.open(run))).newReader(),
        queue.traits());
  }
}
