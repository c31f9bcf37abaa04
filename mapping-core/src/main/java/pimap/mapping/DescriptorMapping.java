package pimap.mapping;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import pimap.mapping.descriptor.Settings;
import pimap.mapping.format.DocumentReader;
import pimap.mapping.format.Input;
import pimap.mapping.format.Limits;
import pimap.mapping.function.Form;
import pimap.mapping.function.Resources;
import pimap.mapping.function.Run;
import pimap.mapping.function.StandardFunctions;
import pimap.mapping.function.Table;
import pimap.mapping.output.Messages;
import pimap.mapping.output.Target;
import pimap.mapping.problem.DataException;
import pimap.mapping.problem.Location;
import pimap.mapping.problem.Problem;
import pimap.mapping.problem.Problems;
import pimap.mapping.queue.QueueEvaluator;
import pimap.mapping.rules.Blueprint;
import pimap.mapping.rules.Evaluator;
import pimap.mapping.rules.RuleOutline;
import pimap.mapping.rules.Watch;
import pimap.mapping.schema.Structure;
import pimap.mapping.schema.xsd.XsdFile;
import pimap.mapping.spi.MappingProgram;
import pimap.mapping.spi.MessageSink;
import pimap.mapping.spi.MessageType;
import pimap.mapping.spi.RunContext;
import pimap.mapping.tape.Source;
import pimap.mapping.tape.SourceRoots;
import pimap.mapping.tape.SourceRoots.Root;
import pimap.mapping.tape.Workspace;
import pimap.mapping.udf.UdfException;
import pimap.mapping.value.ValueEvaluator;

/// A compiled mapping descriptor.
public final class DescriptorMapping implements MappingProgram {
  static {
    // Setting up JAXB is the longest step of a first load, and leaves a core free for the next two.
    Thread.ofPlatform()
        .daemon()
        .start(() -> {
          XsdFile.preload();
          var _ = StandardFunctions.byTopic();
        });
  }

  private final Resources resources;
  private final SourceRoots sources;
  private final List<Target> targets;
  private final List<MessageType> targetTypes;
  private final boolean isMulti;
  private final List<RuleOutline> outline;
  private final List<Problem> warnings;
  private final Evaluator evaluator;
  private final Limits limits;
  private final long memoryBytes;

  private DescriptorMapping(Blueprint blueprint, Evaluator evaluator, Settings settings) {
    this.evaluator = evaluator;
    resources = blueprint.resources();
    sources = blueprint.paths().roots();
    targets = blueprint.targets();
    targetTypes = targets.stream().map(Target::type).toList();
    isMulti = blueprint.isMulti();
    outline = List.copyOf(blueprint.outline());
    warnings = blueprint.problems().warnings();
    limits = settings.limits();
    memoryBytes = settings.number("limit.memory-bytes", Runtime.getRuntime().maxMemory() / 8);
    targets.forEach(Target::seal);
  }

  private DescriptorMapping(DescriptorMapping other, List<Problem> warnings) {
    this.warnings = List.copyOf(warnings);
    evaluator = other.evaluator;
    resources = other.resources;
    sources = other.sources;
    targets = other.targets;
    targetTypes = other.targetTypes;
    isMulti = other.isMulti;
    outline = other.outline;
    limits = other.limits;
    memoryBytes = other.memoryBytes;
  }

  /// Compiles a descriptor, or throws a [pimap.mapping.problem.DescriptorException].
  ///
  /// @param watch records one field's steps; a mapping that has one is for one thread
  public static DescriptorMapping load(Path file, Settings settings, Watch watch) {

    var problems = new Problems();
    Optional<Blueprint> blueprint = Blueprint.load(file, settings, problems);
    Optional<Evaluator> evaluator = blueprint.map(plan -> compile(plan, watch));
    problems.throwIfErrors();
    return new DescriptorMapping(blueprint.orElseThrow(), evaluator.orElseThrow(), settings);
  }

  /// Compiles a descriptor for a tool that shows it even when it has mistakes. There is no result
  /// if the file cannot be read at all.
  public static Optional<Blueprint> inspect(Path file, Settings settings, Problems problems) {
    Optional<Blueprint> blueprint = Blueprint.load(file, settings, problems);
    blueprint.ifPresent(plan -> compile(plan, Watch.NONE));
    return blueprint;
  }

  private static Evaluator compile(Blueprint plan, Watch watch) {
    return plan.resources().form() == Form.QUEUE
        ? QueueEvaluator.compile(plan, watch)
        : ValueEvaluator.compile(plan, watch);
  }

  @Override
  public void run(Input input, RunContext context, MessageSink sink) throws IOException {
    try (var workspace = new Workspace(memoryBytes);
        DocumentReader reader = sources.all().getFirst().structure().reader(input, limits);
        var run =
            new Run(
                resources,
                context,
                new Source(input.name(), reader, sources, workspace),
                workspace)) {
      var messages = new Messages(sink, run, isMulti);
      run.openLibraries();
      evaluator.run(run, messages);
      run.source().finish();
      if (messages.count() == 0) {
        context
            .trace()
            .info(
                "the mapping made no message: its outermost rules found no record in "
                    + input.name());
      }
    } catch (UdfException e) {
      throw new DataException(
          new Location(input.name(), 0), "a function library failed: " + e.getMessage(), e);
    } catch (UncheckedIOException e) {
      throw Objects.equals(e.getMessage(), String.valueOf(e.getCause()))
          ? e.getCause()
          : new IOException(e.getMessage(), e.getCause());
    }
  }

  @Override
  public List<MessageType> targets() {
    return targetTypes;
  }

  @Override
  public boolean isMulti() {
    return isMulti;
  }

  @Override
  public List<Problem> warnings() {
    return warnings;
  }

  public Set<String> parameterNames() {
    return resources.parameters().keySet();
  }

  @Override
  public MappingProgram withWarnings(List<Problem> others) {
    return new DescriptorMapping(this, others);
  }

  public Form form() {
    return resources.form();
  }

  public List<Side> sourceSides() {
    return sources.all().stream()
        .map((Root root) ->
            new Side(root.name(), root.structure(), root.minOccurs(), root.maxOccurs()))
        .toList();
  }

  public List<Side> targetSides() {
    return targets.stream()
        .map(target ->
            new Side(
                target.type().name(), target.structure(), target.minOccurs(), target.maxOccurs()))
        .toList();
  }

  /// The keys of a `<table>`, or none if there is no such table.
  public List<String> tableKeys(String name) {
    Table table = resources.tables().get(name);
    return table == null ? List.of() : table.keys();
  }

  /// Every rule, in the order in which they run.
  public List<RuleOutline> outline() {
    return outline;
  }

  /// A `<source>` or `<target>`.
  public record Side(String name, Structure structure, long minOccurs, long maxOccurs) {}
}
