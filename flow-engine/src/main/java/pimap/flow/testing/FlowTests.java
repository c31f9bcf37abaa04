package pimap.flow.testing;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.file.PathUtils;
import pimap.flow.delivery.Engine;
import pimap.flow.message.Body;
import pimap.flow.message.Message;
import pimap.flow.monitor.Filter;
import pimap.flow.monitor.Page;
import pimap.flow.plan.Flow;
import pimap.flow.project.Project;
import pimap.flow.project.Vocabulary;
import pimap.flow.spi.Arrival;
import pimap.flow.spi.FlowFailure;
import pimap.flow.spi.Intake;
import pimap.flow.spi.Sender;
import pimap.flow.store.Store;
import pimap.mapping.descriptor.Settings;
import pimap.mapping.problem.DataException;
import pimap.mapping.problem.DescriptorException;
import pimap.mapping.problem.Hints;
import pimap.mapping.problem.Location;
import pimap.mapping.testing.TestCase;
import pimap.mapping.testing.TestKind;
import pimap.udf.Trace;

/// Test cases with `flow = FILE`. Each runs on the real engine, with a store of its own.
@AutoService(TestKind.class)
public final class FlowTests implements TestKind {
  /// A fault that has not passed by then is the case's result.
  private static final int MOST_RETRIES = 20;

  @Override
  public String key() {
    return "flow";
  }

  @Override
  public Set<String> options() {
    return Set.of(
        "file-name", "header.", "property.", "dynamic.", "expect.header.", "expect.property.");
  }

  @Override
  public List<String> run(TestCase test, Path subject, Trace trace) throws IOException {
    Path scratch = Files.createTempDirectory("pimap-test");
    try {
      var partners = new Partners(test, scratch, trace);
      Project project =
          Project.load(test.project(), test.settings(), Vocabulary.of(test.project()), partners);
      Flow flow = flowOf(project, subject, test);
      var clock = new SettableClock(test.clock().instant());
      // With no settings, the store is SQLite, whatever the project's is.
      Store store = Store.open(Settings.of(Map.of()), scratch.resolve("store"));
      List<String> differences = new ArrayList<>();
      List<String> errors = new ArrayList<>();
      try (Engine engine = Engine.open(project, store, clock)) {
        try {
          differences.addAll(
              compareReply(test, send(request(test), flow, engine.intake(flow.name()))));
        } catch (FlowFailure e) {
          errors.add(String.valueOf(e.getMessage()));
        }
        errors.addAll(runToTheEnd(engine, clock));
      }
      differences.addAll(partners.differences());
      return verdict(test, errors, differences);
    } finally {
      PathUtils.deleteDirectory(scratch);
    }
  }

  private static Flow flowOf(Project project, Path file, TestCase test) {
    String name = FilenameUtils.removeExtension(String.valueOf(file.getFileName()));
    List<String> names = project.flows().stream().map(Flow::name).toList();
    return project
        .flow(name)
        .orElseThrow(() ->
            new DescriptorException(
                test.location(), "there is no flow " + name + Hints.nearest(name, names)));
  }

  private static Message request(TestCase test) throws IOException {
    var message = new Message(Body.EMPTY);
    if (test.input().orElse(null) instanceof Path input) {
      String name =
          test.properties().getOrDefault("file-name", String.valueOf(input.getFileName()));
      message.setBody(CaseFiles.bodyOf(input));
      message.headers().putAll(Map.of("CamelFileName", name, "CamelFileNameOnly", name));
      message.dynamic().put("FileName", name);
    }
    message.headers().putAll(test.prefixed("header."));
    message.properties().putAll(test.prefixed("property."));
    test.prefixed("dynamic.").forEach(message.dynamic()::put);
    return message;
  }

  /// The reply, if the flow's callers wait for one.
  private static Optional<Message> send(Message request, Flow flow, Intake intake)
      throws IOException {
    if (flow.sender() instanceof Sender.Endpoint endpoint && endpoint.replies(intake)) {
      return Optional.of(intake.call(request).message());
    }
    intake.accept(new Arrival(request));
    return Optional.empty();
  }

  private static List<String> compareReply(TestCase test, Optional<Message> reply)
      throws IOException {
    List<Path> files = test.expected().stream().filter(Files::isRegularFile).toList();
    Map<String, String> values = test.prefixed("expect.");
    if (reply.isEmpty()) {
      return files.isEmpty() && values.isEmpty()
          ? List.of()
          : List.of(
              "a reply is expected, but no caller waits for this flow; put what it delivers into expected/RECEIVER/");
    }
    List<String> differences = new ArrayList<>();
    for (Path file : files) {
      differences.addAll(test.differences(file, reply.get().body().bytes()));
    }
    differences.addAll(CaseFiles.differences("the reply", values, CaseFiles.valuesOf(reply.get())));
    return differences;
  }

  /// Moves the clock from one retry to the next, and gives the errors that are left.
  private static List<String> runToTheEnd(Engine engine, SettableClock clock) throws IOException {
    Optional<Instant> next = engine.runDue();
    for (int retry = 0; retry < MOST_RETRIES && next.isPresent(); retry++) {
      clock.set(next.get());
      next = engine.runDue();
    }
    return engine.monitor().list(Filter.ALL.stuck(), Page.oldest(Integer.MAX_VALUE)).stream()
        .map(message -> String.valueOf(message.outcome()))
        .toList();
  }

  private static List<String> verdict(TestCase test, List<String> errors, List<String> differences)
      throws IOException {
    if (errors.isEmpty()) {
      return differences;
    }
    if (differences.isEmpty()) {
      throw new DataException(
          Location.of(test.folder(), 0), String.join("\n", new LinkedHashSet<>(errors)));
    }
    // An expected error must not hide a wrong delivery.
    throw new IOException(
        Stream.concat(errors.stream().distinct(), differences.stream())
            .collect(Collectors.joining("\n")));
  }
}
