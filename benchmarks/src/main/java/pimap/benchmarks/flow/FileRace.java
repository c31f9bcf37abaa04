package pimap.benchmarks.flow;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.file.PathUtils;
import pimap.benchmarks.Agreement;
import pimap.benchmarks.Bench;
import pimap.benchmarks.Command;
import pimap.benchmarks.Race;
import pimap.benchmarks.camel.CamelPeer;

/// Whole processes that each turn one file of orders into a folder of files, which must agree.
final class FileRace {
  /// Makes the command that fills this empty folder.
  interface Contestant {
    Command writingTo(Path outbox) throws IOException;
  }

  private static final int ROUNDS = 3;

  final Path input;
  final Path outboxes;

  private final Bench bench;
  private final Race race;
  private final List<Path> outputs = new ArrayList<>();

  FileRace(Bench bench, String title, int fullSize) throws IOException, InterruptedException {
    this.bench = bench;
    int orders = bench.scaled(fullSize);
    input = Projects.inbox(bench, "inbox", orders);
    outboxes = bench.emptyFolder("outboxes");
    race = bench.race("%s, %,d orders".formatted(title, orders), "s", ROUNDS);
    // The first call builds.
    bench.pimap("check", bench.example()).time();
  }

  void add(String name, Contestant contestant) {
    Path outbox = outboxes.resolve(Integer.toString(outputs.size()));
    outputs.add(outbox);
    race.add(
        name,
        () -> {
          // Deleting thousands of files slows the disk for a while, so they are only set aside.
          if (Files.exists(outbox)) {
            Files.move(outbox, Files.createTempDirectory(bench.scratch(), "used").resolve("out"));
          }
          return contestant.writingTo(Files.createDirectory(outbox)).time();
        });
  }

  /// `pimap run` of these flows, on a new store.
  Command pimap(List<Path> flows, Object outbox) throws IOException {
    return bench.pimap(
        "run", Projects.of(bench, flows),
        "--set", "inbox=" + input.getParent(),
        "--set", "direct-inbox=" + input.getParent(),
        "--set", "outbox=" + outbox);
  }

  /// Adds Camel with the JVM's default options, and with those of pimap's launcher.
  void addCamel(String name, String mode) throws IOException, InterruptedException {
    Path cache = bench.scratch().resolve("camel-" + mode + ".aot");
    camel(
            bench.launcherOptions("run", "-XX:AOTCacheOutput=" + cache),
            mode,
            Projects.inbox(bench, "training", bench.scaled(500)),
            bench.emptyFolder("trained"))
        .time();
    add(name, outbox -> camel(List.of(), mode, input, outbox));
    add(
        name + ", with the launcher's options",
        outbox ->
            camel(bench.launcherOptions("run", "-XX:AOTCache=" + cache), mode, input, outbox));
  }

  private Command camel(List<String> options, String mode, Path file, Path outbox) {
    String unused = mode.equals("loopback") ? "Saxon" : "cxf|jetty|camel-cxf";
    return bench.java(
        options,
        "(?!pimap|mapping|udf|test-servers|bc|sshd|netty|camel-netty|" + unused + ")",
        CamelPeer.class,
        mode,
        bench.workload("orders/peer.xsl"),
        requireNonNull(file.getParent()),
        outbox);
  }

  void run() throws Exception {
    race.run();
    Agreement.check(outputs);
    if (PathUtils.isEmptyDirectory(outputs.getFirst())) {
      throw new IllegalStateException("nothing was written");
    }
  }
}
