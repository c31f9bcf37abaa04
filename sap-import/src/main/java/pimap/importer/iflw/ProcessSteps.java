package pimap.importer.iflw;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pimap.importer.iflw.bpmn.Graph;
import pimap.importer.iflw.bpmn.Nesting;
import pimap.importer.iflw.bpmn.Row;
import pimap.importer.iflw.bpmn.Shape;
import pimap.importer.iflw.channel.Calls;
import pimap.importer.iflw.option.Expressions;
import pimap.importer.iflw.option.Options;
import pimap.importer.iflw.option.Translation;
import pimap.importer.iflw.step.Blocks;
import pimap.importer.iflw.step.StepKind;
import pimap.importer.xml.Tag;

/// Nests the steps of one process, or of one exception subprocess.
final class ProcessSteps {
  /// Says that the handler has run for a part, so that it does not run again for the whole.
  private static final String HANDLED = "pimap.handled";

  private record Span(Shape from, @Nullable Shape until) {}

  private final FlowDescriptor descriptor;
  private final Translation flow;
  private final Layout layout;
  private final Graph graph;
  private final Nesting nesting;
  private final boolean isHandler;
  private final Map<Span, Stretch> stretches = new HashMap<>();
  private final @Nullable ProcessSteps handler;
  private boolean handlesParts;

  ProcessSteps(FlowDescriptor descriptor, Graph graph, boolean isHandler) {
    this.descriptor = descriptor;
    this.flow = descriptor.translation();
    this.layout = descriptor.layout();
    this.graph = graph;
    this.nesting = new Nesting(graph);
    this.isHandler = isHandler;
    this.handler =
        graph
            .handler()
            .map(subprocess -> new ProcessSteps(descriptor, subprocess, true))
            .orElse(null);
  }

  /// Gives a `<flow>` or `<subflow>` the steps from a start event on, and the handler.
  void fill(Tag holder, @Nullable Shape start) {
    Stretch steps = whole(start);
    if (handler == null) {
      layout.fill(holder, steps);
      return;
    }
    Tag onError = handler.onError();
    if (handlesParts) {
      onError.add(
          new Tag("fail")
              .set("test", "${property." + HANDLED + "}")
              .set("message", "a part has failed"));
    }
    // Once a local process has handled an error, its caller does not go on.
    boolean stopsCaller = holder.name().equals("subflow") && !handler.alwaysFails();
    layout.fill(onError, handler.whole(null), stopsCaller ? List.of(new Tag("drop")) : List.of());
    layout.fill(holder, steps, List.of(onError));
  }

  /// @param start null for the process's only one
  private Stretch whole(@Nullable Shape start) {
    Options options = flow.optionsOf(graph.shape());
    options.pass("processType transactionTimeout transactionalHandling");
    graph.faults().forEach(options::refuse);
    List<Tag> refusals = options.close();
    if (!graph.faults().isEmpty()) {
      return new Stretch(graph.shape().name(), refusals, null);
    }
    Stretch steps =
        stretch(
            graph.successors(start == null ? graph.starts().getFirst() : start).getFirst(), null);
    return refusals.isEmpty() ? steps : new Stretch(graph.shape().name(), refusals, steps);
  }

  private Tag onError() {
    Tag onError = new Tag("on-error").label(graph.shape().name());
    return alwaysFails() ? onError : onError.set("handled", "true");
  }

  private boolean alwaysFails() {
    return graph.ends().stream().allMatch(this::fails);
  }

  /// An escalation is never retried, and fails only a caller who waits.
  private boolean fails(Shape end) {
    return end.is("ErrorEndEvent")
        || (end.is("EscalationEndEvent")
            && (descriptor.callerWaits() || (isHandler && !descriptor.isRetried())));
  }

  private Stretch stretch(Shape from, @Nullable Shape until) {
    if (from.equals(until)) {
      return Stretch.NONE;
    }
    Stretch known = stretches.get(new Span(from, until));
    if (known == null) {
      Options options = flow.optionsOf(from);
      var tags = new ArrayList<>(translate(options, until));
      tags.stream().filter(tag -> tag.subject().isEmpty()).forEach(tag -> tag.about(from.name()));
      tags.stream()
          .filter(tag -> tag.name().matches("call|to"))
          .findFirst()
          .or(() -> tags.stream().findFirst())
          .ifPresent(tag -> tag.label(from.name()));
      tags.addAll(0, options.close());
      Optional<Shape> next =
          from.is("Gather") ? graph.successors(from).stream().findFirst() : nesting.after(from);
      // A way that ends before its gather has nothing to give to it.
      if (next.isEmpty()
          && until != null
          && !from.is("ExclusiveGateway", "TerminateEndEvent")
          && !fails(from)) {
        tags.add(new Tag("drop"));
      }
      known = new Stretch(from.name(), tags, next.isPresent() ? stretch(next.get(), until) : null);
      stretches.put(new Span(from, until), known);
    }
    return known;
  }

  private List<Tag> translate(Options options, @Nullable Shape until) {
    return switch (options.shape().kind()) {
      case "ExclusiveGateway" -> route(options, until);
      case "Multicast", "SequentialMulticast" -> multicast(options);
      // Each branch goes on behind a join by itself, until a gather takes it.
      case "Join" -> List.of();
      case "NonLoopingProcess" -> descriptor.call(options);
      case "LoopingProcess" -> List.of(Blocks.loop(options).addAll(descriptor.call(options)));
      case "IdempotentProcessCall" ->
          List.of(Blocks.once(options).addAll(descriptor.call(options)));
      case "EndEvent", "ErrorEndEvent", "EscalationEndEvent", "TerminateEndEvent" -> end(options);
      default ->
          Nesting.isSplitter(options.shape())
              ? List.of(split(options))
              : StepKind.translate(options);
    };
  }

  private List<Tag> route(Options options, @Nullable Shape until) {
    Shape router = options.shape();
    Shape merge = nesting.after(router).orElse(until);
    options.pass("raiseAlert");
    boolean refusesRest = options.flag("throwException", false);
    var steps = new ArrayList<Tag>();
    Tag route = new Tag("route");
    Tag otherwise = null;
    for (Graph.Arrow arrow : graph.arrowsFrom(router)) {
      String condition = arrow.shape().node().at("conditionExpression").text();
      boolean isOnly = graph.arrowsFrom(router).size() == 1 && condition.isBlank();
      if (isOnly || arrow.shape().id().equals(router.node().attribute("default"))) {
        otherwise = new Tag("otherwise").label(arrow.shape().name());
        if (refusesRest) {
          otherwise.add(
              new Tag("fail")
                  .set("message", "no route of " + router.name() + " takes the message"));
        } else {
          layout.fill(otherwise, stretch(arrow.target(), merge));
        }
      } else {
        var way = new Options(arrow.shape(), router.name() + ", " + arrow.shape().name(), flow);
        Tag when =
            Expressions.condition(
                condition, way, new Tag("when").label(arrow.shape().name()).about(way.subject()));
        steps.addAll(way.close());
        route.add(layout.fill(when, stretch(arrow.target(), merge)));
      }
    }
    if (route.children().isEmpty()) {
      route.add(new Tag("when").set("test", "false"));
    }
    steps.add(otherwise == null ? route : route.add(otherwise));
    return steps;
  }

  private List<Tag> multicast(Options options) {
    Shape opener = options.shape();
    var arrows = new ArrayList<>(graph.arrowsFrom(opener));
    List<String> order =
        options.table("routingSequenceTable").stream()
            .sorted(
                Comparator.comparingInt((Row row) -> row.cell(0).length())
                    .thenComparing(row -> row.cell(0)))
            .map(row -> row.cell(1))
            .toList();
    arrows.sort(Comparator.comparingInt(arrow -> order.indexOf(arrow.shape().id())));
    Tag multicast = new Tag("multicast");
    if (opener.is("Multicast")) {
      multicast.set("parallel", String.valueOf(arrows.size())).set("on-failure", "continue");
    }
    Shape gather = nesting.gatherOf(opener).orElse(null);
    gather(options, multicast);
    arrows.forEach(arrow ->
        multicast.add(
            layout.fill(
                new Tag("branch").label(arrow.shape().name()), stretch(arrow.target(), gather))));
    return List.of(multicast);
  }

  private Tag split(Options options) {
    Shape splitter = options.shape();
    boolean isSupported = StepKind.isSupported(splitter);
    Tag split = isSupported ? Blocks.split(options) : new Tag("split").knownToFail();
    if (!isSupported) {
      options.refuseAll("the step " + splitter.kind());
    }
    gather(options, split);
    Stretch steps =
        stretch(graph.successors(splitter).getFirst(), nesting.gatherOf(splitter).orElse(null));
    if (handler == null || !isSupported || !Blocks.goesOnAfterFailure(options)) {
      return layout.fill(split, steps);
    }
    // The later parts run, so each part that fails gets the handler by itself.
    Tag onError = handler.onError();
    List<Tag> last = List.of();
    if (handler.graph.ends().stream().anyMatch(handler::fails)) {
      handlesParts = true;
      onError.add(new Tag("set").set("property", HANDLED).set("constant", "true"));
      last = handler.alwaysFails() ? last : List.of(new Tag("remove").set("property", HANDLED));
    }
    return layout.fill(split, steps, List.of(layout.fill(onError, handler.whole(null), last)));
  }

  private void gather(Options opener, Tag tag) {
    nesting
        .gatherOf(opener.shape())
        .map(flow::optionsOf)
        .ifPresent(gather -> {
          Blocks.gather(gather, tag);
          if (!gather.close().isEmpty()) {
            opener.refuse("its gather");
          }
        });
  }

  private List<Tag> end(Options options) {
    Shape end = options.shape();
    var steps = new ArrayList<Tag>();
    flow.diagram().linksOf(end).forEach(link -> steps.addAll(Calls.call(link, flow, true)));
    String code = options.fixed("ErrorCode");
    String reason =
        end.is("EscalationEndEvent")
            ? "escalated at " + end.name() + (code.isEmpty() ? "" : ": " + code)
            : "ended in error at " + end.name();
    // A handler that always fails says so itself, and keeps the error that it was given.
    boolean needsFail = fails(end) && !(isHandler && alwaysFails());
    if (end.is("TerminateEndEvent")) {
      steps.add(new Tag("drop"));
    } else if (needsFail) {
      steps.add(new Tag("fail").set("message", reason));
    } else if (end.is("EscalationEndEvent")) {
      steps.add(new Tag("log").set("level", "warning").set("message", reason));
      steps.add(
          new Tag("set")
              .set("property", "SAP_MessageProcessingLogCustomStatus")
              .set("constant", "Escalated"));
    }
    return steps;
  }
}
