package pimap.cli;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import pimap.flow.delivery.Engine;
import pimap.flow.project.Project;
import pimap.flow.store.Store;
import pimap.mapping.descriptor.Settings;

/// `pimap run`.
@AutoService(Subcommand.class)
@Command(
    name = "run",
    description =
        "Polls each sender and fires each timer once, delivers all that is pending, and stops.")
public final class RunCommand implements Subcommand {
  @Mixin ProjectOptions options = new ProjectOptions();

  @Option(
      names = "--wait",
      paramLabel = "SECONDS",
      description = "How long to keep trying a receiver that cannot be reached. The default is 30.")
  int waitSeconds = 30;

  @Override
  public int run(Terminal terminal) throws IOException, InterruptedException {
    var report = new RunReport();
    try (Engine engine = open(options.settings(terminal), terminal)) {
      engine.observe(report);
      try (var _ = LoopbackServer.startIfNeeded(engine, options.dataFolder());
          var _ = RunProgress.show(report, terminal)) {
        engine.expedite();
        engine.pollOnce();
        work(engine, report);
        engine.cleanUp();
      }
      return report.print(engine, options.asArguments(), terminal);
    }
  }

  /// Loading the project and opening the store take about as long as each other.
  private Engine open(Settings settings, Terminal terminal)
      throws IOException, InterruptedException {
    Path data = options.dataFolder();
    var opening = new FutureTask<>(() -> Store.open(settings, data));
    if (Files.isDirectory(options.folder().resolve("flows"))) {
      Thread.ofPlatform().daemon().start(opening);
    }
    Project project;
    try {
      project = Project.load(options.folder(), settings);
    } catch (RuntimeException e) {
      if (Files.isDirectory(options.folder().resolve("flows"))) {
        try {
          storeOf(opening).close();
        } catch (IOException | RuntimeException alsoWrong) {
          e.addSuppressed(alsoWrong);
        }
      }
      throw e;
    }
    project.warnings().forEach(terminal.err()::println);
    return Engine.open(project, storeOf(opening), Clock.systemUTC());
  }

  private static Store storeOf(Future<Store> opening) throws IOException, InterruptedException {
    try {
      return opening.get();
    } catch (ExecutionException e) {
      throw switch (e.getCause()) {
        case IOException cause -> cause;
        case RuntimeException cause -> throw cause;
        case null, default -> new IOException(e);
      };
    }
  }

  /// Works until all is done, or the next retry would come too long after the last success.
  private void work(Engine engine, RunReport report) throws IOException, InterruptedException {
    while (engine.runDue().orElse(null) instanceof Instant retry
        && retry.isBefore(report.lastProgress().plusSeconds(waitSeconds))) {
      Thread.sleep(Duration.between(Instant.now(), retry));
    }
  }
}
