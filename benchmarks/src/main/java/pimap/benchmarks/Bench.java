package pimap.benchmarks;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.file.PathUtils;

/// What suites share: folders, sizes, inputs and commands.
///
/// @param root the repository
/// @param isQuick whether to run small and once, which only shows that a suite works
public record Bench(Path root, Path scratch, boolean isQuick) {
  private static final int QUICK_DIVISOR = 50;

  public int scaled(int fullSize) {
    return isQuick ? Math.max(1, fullSize / QUICK_DIVISOR) : fullSize;
  }

  public Race race(String title, String unit, int rounds) {
    return new Race(title, unit, isQuick ? 1 : rounds);
  }

  public Path example() {
    return root.resolve("examples/order-split");
  }

  public Path workload(String file) {
    return root.resolve("benchmarks/workloads").resolve(file);
  }

  /// An empty folder, also if it was used before.
  public Path emptyFolder(String name) throws IOException {
    Path folder = Files.createDirectories(scratch.resolve(name));
    PathUtils.deleteDirectory(folder);
    return Files.createDirectory(folder);
  }

  /// A document of so many orders, about 2 KB each.
  public Path orders(int count) throws IOException, InterruptedException {
    Path file = scratch.resolve("orders-" + count + ".xml");
    if (!Files.exists(file)) {
      new Command(
              List.of(
                  javaProgram(),
                  example().resolve("GenerateOrders.java").toString(),
                  String.valueOf(count)))
          .timeInto(file);
    }
    return file;
  }

  /// `./pimap`, as users call it. Its first call builds.
  public Command pimap(Object... arguments) {
    return new Command(List.of(root.resolve("pimap").toString())).with(arguments);
  }

  /// A JVM with default options and this class path.
  ///
  /// @param jars a pattern for the names of the jars to keep, since each one slows a start
  public Command java(List<String> options, String jars, Class<?> main, Object... arguments) {
    String classPath =
        Pattern.compile(File.pathSeparator)
            .splitAsStream(System.getProperty("java.class.path"))
            .filter(jar ->
                Pattern.compile("pimap-benchmarks|" + jars)
                    .matcher(String.valueOf(Path.of(jar).getFileName()))
                    .lookingAt())
            .collect(Collectors.joining(File.pathSeparator));
    return new Command(List.of(javaProgram()))
        .with(options.toArray())
        .with("-cp", classPath, main.getName())
        .with(arguments);
  }

  /// The JVM options that `./pimap` uses for `map` or `run`, with this one for the AOT cache.
  public List<String> launcherOptions(String command, String cacheOption) {
    boolean isRun = command.equals("run");
    return List.of(
        "-XX:FreqInlineSize=" + (isRun ? 60 : 150),
        "-XX:InlineSmallCode=600",
        "-XX:MaxInlineLevel=" + (isRun ? 4 : 6),
        "-XX:+UseSerialGC",
        "-XX:+UseCompactObjectHeaders",
        "-XX:-UsePerfData",
        "-Xlog:disable",
        cacheOption);
  }

  private static String javaProgram() {
    return Path.of(System.getProperty("java.home"), "bin", "java").toString();
  }
}
