package pimap.cli;

import java.io.IOException;
import java.io.PrintStream;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import pimap.flow.delivery.Engine;
import pimap.flow.delivery.Observer;
import pimap.flow.message.Errors;
import pimap.flow.monitor.Filter;
import pimap.flow.monitor.Monitor;
import pimap.flow.monitor.Page;
import pimap.flow.monitor.Summary;
import pimap.flow.plan.Destination;
import pimap.flow.plan.Flow;
import pimap.flow.spi.Sender;
import pimap.flow.spi.Status;
import pimap.flow.store.Outcome;

/// Counts what one run does, and says it at the end.
final class RunReport implements Observer {
  private static final int MOST_LISTED = 20;
  private static final int MOST_NAMED = 5;

  private final Map<String, Names> read = new HashMap<>();
  private final Map<String, Names> skipped = new HashMap<>();
  private final Map<String, Long> delivered = new HashMap<>();
  private final Map<String, Long> withoutResult = new HashMap<>();
  private final List<String> pollErrors = new ArrayList<>();
  private Instant lastProgress = Instant.now();
  private long total;
  private long open;

  /// How far the run has come, in messages.
  record Progress(long done, long total) {}

  private static final class Names {
    final List<String> first = new ArrayList<>();
    long count;

    void add(String name) {
      if (count++ < MOST_NAMED) {
        first.add(name);
      }
    }

    @Override
    public String toString() {
      return String.join(", ", first)
          + (count > first.size() ? " and " + (count - first.size()) + " more" : "");
    }
  }

  @Override
  public synchronized void accepted(Flow flow, String name) {
    open++;
    // What an endpoint gets has come through the loopback, and has been counted already.
    if (!(flow.sender() instanceof Sender.Endpoint)) {
      total++;
      read.computeIfAbsent(flow.name(), _ -> new Names()).add(name);
      lastProgress = Instant.now();
    }
  }

  @Override
  public synchronized void alreadyProcessed(Flow flow, String name) {
    if (!(flow.sender() instanceof Sender.Endpoint)) {
      skipped.computeIfAbsent(flow.name(), _ -> new Names()).add(name);
    }
  }

  @Override
  public synchronized void pollFailed(Flow flow, Exception error) {
    pollErrors.add(flow.name() + ": " + Errors.describe(error));
  }

  @Override
  public synchronized void settled(Flow flow, @Nullable Destination receiver, Outcome outcome) {
    if (outcome.item().isCancelled() || outcome.verdict() instanceof Outcome.Retry) {
      return;
    }
    lastProgress = Instant.now();
    long children = 0;
    for (Outcome.Children range : outcome.children()) {
      children += range.count();
    }
    total += children;
    open += children - (outcome.verdict() instanceof Outcome.Forwarded ? 0 : 1);
    if (outcome.verdict() instanceof Outcome.Done done
        && children == 0
        && !outcome.item().isBestEffort()) {
      boolean isDelivery = receiver != null && !done.note().startsWith(Outcome.HANDLED);
      (isDelivery ? delivered : withoutResult)
          .merge(isDelivery ? outcome.item().address().lane() : flow.name(), 1L, Long::sum);
    }
  }

  synchronized Instant lastProgress() {
    return lastProgress;
  }

  synchronized Progress progress() {
    return new Progress(Math.clamp(total - open, 0, total), total);
  }

  /// @param project how a command line names the project and its store
  /// @return the exit status
  synchronized int print(Engine engine, String project, Terminal terminal) throws IOException {
    List<String> lines = new ArrayList<>();
    for (Flow flow : engine.project().flows()) {
      linesOf(flow).forEach(line -> lines.add(flow.name() + ": " + line));
    }
    Monitor monitor = engine.monitor();
    long collections = monitor.openCollections();
    if (collections > 0) {
      lines.add(
          collections
              + (collections == 1 ? " collection waits" : " collections wait")
              + " for more messages.");
    }
    lines.forEach(terminal.out()::println);
    List<Monitor.Backlog> backlogs = monitor.backlogs();
    if (lines.isEmpty() && backlogs.isEmpty() && pollErrors.isEmpty()) {
      terminal.out().println("Nothing to do: no sender had input, and no message was pending.");
    }
    terminal.out().flush();
    pollErrors.forEach(terminal.err()::println);
    if (!backlogs.isEmpty()) {
      printUndelivered(engine, backlogs, project, terminal.err());
    }
    return backlogs.isEmpty() && pollErrors.isEmpty() ? ExitStatus.FINE : ExitStatus.FAILED;
  }

  private List<String> linesOf(Flow flow) {
    List<String> lines = new ArrayList<>();
    if (read.get(flow.name()) instanceof Names names) {
      lines.add(flow.sender() instanceof Sender.Timer ? "the timer fired" : "read " + names);
    }
    if (skipped.get(flow.name()) instanceof Names names) {
      lines.add(names + (names.count == 1 ? " was" : " were") + " already processed");
    }
    for (Destination to : flow.destinations()) {
      if (delivered.get(to.lane()) instanceof Long count) {
        lines.add("delivered %s to %s".formatted(messages(count), to.receiver().address()));
      }
    }
    if (withoutResult.get(flow.name()) instanceof Long count) {
      lines.add(messages(count) + " finished with nothing to deliver");
    }
    return lines;
  }

  private static void printUndelivered(
      Engine engine, List<Monitor.Backlog> backlogs, String project, PrintStream err)
      throws IOException {
    Filter stuck = Filter.ALL.undelivered().status(EnumSet.of(Status.FAILED, Status.RETRY));
    for (Summary message : engine.monitor().list(stuck, Page.newest(MOST_LISTED)).reversed()) {
      err.println(message.outcome());
      err.printf(
          "  %s in %s, message %s%n",
          message.status() == Status.FAILED ? "failed" : "will be retried",
          message.flow(),
          message.id());
    }
    Set<String> lanes =
        engine.project().flows().stream()
            .flatMap(flow -> flow.lanes().stream())
            .collect(Collectors.toSet());
    for (Monitor.Backlog backlog : backlogs) {
      if (!lanes.contains(backlog.lane())) {
        String[] flowAndStep = backlog.lane().split(Destination.IN_FLOW, 2);
        boolean hasFlow = lanes.contains(flowAndStep[0]);
        err.printf(
            "%s: %s%n",
            flowAndStep[0],
            hasFlow
                ? Flow.lostStep(flowAndStep[1])
                : "messages wait for this flow, which the project no longer has");
      }
    }
    long failed = backlogs.stream().mapToLong(Monitor.Backlog::failed).sum();
    long waiting = backlogs.stream().mapToLong(Monitor.Backlog::waiting).sum();
    if (waiting > 0) {
      err.printf("%s still undelivered. The next run goes on with them.%n", messages(waiting));
    }
    if (failed > 0) {
      err.printf(
          "%s failed, kept in the store. To go on: pimap messages resend|cancel %s --status failed%n",
          messages(failed), project);
    }
  }

  static String messages(long count) {
    return count + (count == 1 ? " message" : " messages");
  }
}
