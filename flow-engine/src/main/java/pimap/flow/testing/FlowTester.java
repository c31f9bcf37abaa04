package pimap.flow.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import pimap.flow.delivery.Engine;
import pimap.flow.message.Body;
import pimap.flow.message.Message;
import pimap.flow.monitor.Detail;
import pimap.flow.monitor.Filter;
import pimap.flow.monitor.Monitor;
import pimap.flow.monitor.Page;
import pimap.flow.monitor.Summary;
import pimap.flow.project.Project;
import pimap.flow.project.StandIns;
import pimap.flow.project.Vocabulary;
import pimap.flow.spi.Arrival;
import pimap.flow.spi.ElementType;
import pimap.flow.spi.Status;
import pimap.mapping.descriptor.DescriptorReader;
import pimap.mapping.descriptor.ProjectSettings;
import pimap.mapping.descriptor.Settings;
import pimap.mapping.problem.Problems;

/// Runs a project on the real engine and store, within a test. Nothing happens between its calls.
///
/// Flows can use `<from><memory/></from>`, and `<memory name="…"/>` as a receiver.
///
/// ```java
/// try (var flows = FlowTester.ofSteps(folder, "<map using='../m.xml'/><to><memory/></to>")) {
///   flows.send("<Orders/>");
///   assertThat(flows.mailbox().bodies()).containsExactly("…");
/// }
/// ```
public final class FlowTester implements AutoCloseable {
  public static final Instant START = Instant.parse("2030-03-04T05:06:07Z");

  /// The name of the mailbox of a `<memory/>` that has none.
  public static final String OUT = "out";

  private final Path folder;
  private final Settings settings;
  private final Vocabulary vocabulary;
  private final SettableClock clock = new SettableClock(START);
  private final Map<String, Mailbox> mailboxes = new ConcurrentHashMap<>();
  private Engine engine;

  private FlowTester(Path folder, Map<String, String> overrides, ElementType<?>... types)
      throws IOException {
    var problems = new Problems();
    this.folder = folder;
    this.settings = ProjectSettings.load(folder, null, overrides, Map.of(), problems);
    problems.throwIfErrors();
    this.vocabulary =
        Vocabulary.of(folder)
            .plus(types)
            .plus(new MemoryChannels.Senders(), new MemoryChannels.Receivers(this::mailbox));
    this.engine = openEngine();
  }

  /// Opens the project in the folder, with its store in `.pimap`.
  ///
  /// @param types steps and channels beyond the installed ones
  public static FlowTester open(Path folder, Map<String, String> settings, ElementType<?>... types)
      throws IOException {
    return new FlowTester(folder, settings, types);
  }

  /// Opens a project of one flow, named `test`, which has a memory sender and these steps.
  public static FlowTester ofSteps(Path folder, String steps) throws IOException {
    writeFlow(folder, "test", "", "<from><memory/></from>\n" + steps);
    return open(folder, Map.of());
  }

  /// Writes `flows/NAME.xml`, with the content from its line 2 on.
  public static void writeFlow(Path folder, String name, String attributes, String content)
      throws IOException {
    Files.writeString(
        Files.createDirectories(folder.resolve("flows")).resolve(name + ".xml"),
        "<flow xmlns=\"%s\" %s>\n%s\n</flow>\n"
            .formatted(DescriptorReader.NAMESPACE, attributes, content));
  }

  public Engine engine() {
    return engine;
  }

  public SettableClock clock() {
    return clock;
  }

  public Monitor monitor() {
    return engine.monitor();
  }

  public Mailbox mailbox() {
    return mailbox(OUT);
  }

  public Mailbox mailbox(String name) {
    return mailboxes.computeIfAbsent(name, Mailbox::new);
  }

  /// Gives the text to the first flow, and runs all that is due.
  ///
  /// @return the message's id
  public String send(String body) throws IOException {
    return send(firstFlow(), new Arrival(new Message(Body.of(body))));
  }

  public String send(String flow, Arrival arrival) throws IOException {
    String id = engine.intake(flow).accept(arrival).messageId();
    engine.runDue();
    return id;
  }

  /// Runs the first flow synchronously, and gives its reply.
  ///
  /// @throws FlowFailure if it fails
  public Message call(String body) throws IOException {
    return call(firstFlow(), new Message(Body.of(body)));
  }

  public Message call(String flow, Message request) throws IOException {
    return engine.intake(flow).call(request).message();
  }

  /// Polls each sender and fires each timer once, and runs all that is due.
  public void poll() throws IOException {
    engine.pollOnce();
    engine.runDue();
  }

  /// Moves the clock, and then does all whose time has come: polls, timers and retries.
  public void advance(Duration time) throws IOException {
    clock.advance(time);
    engine.pollDue();
    engine.runDue();
  }

  public Detail detail(String messageId) throws IOException {
    return monitor().detail(messageId).orElseThrow();
  }

  public Status status(String messageId) throws IOException {
    return monitor().find(messageId).orElseThrow().status();
  }

  /// All that match, oldest first.
  public List<Summary> messages(Filter filter) throws IOException {
    return monitor().list(filter, Page.oldest(Integer.MAX_VALUE));
  }

  /// The errors of all messages that have failed or wait for a retry.
  public List<String> errors() throws IOException {
    return messages(Filter.ALL.stuck()).stream()
        .map(message -> String.valueOf(message.outcome()))
        .toList();
  }

  /// Closes the engine, loads the project again, and opens the same store.
  public void restart() throws IOException {
    engine.close();
    engine = openEngine();
  }

  private Engine openEngine() throws IOException {
    return Engine.open(
        Project.load(folder, settings, vocabulary, StandIns.NONE), folder.resolve(".pimap"), clock);
  }

  private String firstFlow() {
    return engine.project().flows().getFirst().name();
  }

  @Override
  public void close() throws IOException {
    engine.close();
  }
}
