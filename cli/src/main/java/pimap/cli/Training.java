package pimap.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/// The runs from which the launcher makes its AOT caches: they use what the common commands use.
///
/// Java links all of a cache's classes at each start, so `map` has a small cache of its own.
final class Training {
  private static final int ORDERS_TO_MAP = 3_000;
  private static final int ORDERS_TO_RUN = 500;

  private Training() {}

  /// Takes `map` or `all`, the folder of the examples, and an empty folder to work in.
  static void main(String[] arguments) throws IOException {
    LogSetup.install(false);
    Path work = Path.of(arguments[2]);
    Path orders = copy(Path.of(arguments[1], "order-split"), work.resolve("orders"));
    Path idoc = copy(Path.of(arguments[1], "idoc-order"), work.resolve("idoc"));
    Path input = orders.resolve("inbox/orders.xml");
    Path split = orders.resolve("mappings/OrdersToNamedOrders.xml");
    Invocation.pimap("map", split, input);
    Invocation.pimap("map", split, input, "--out", work.resolve("out"));
    Invocation.pimap(
        "map", idoc.resolve("mappings/WithValues.xml"), idoc.resolve("inbox/order.xml"));
    Invocation.pimap(
        "map",
        idoc.resolve("mappings/WithQueues.xml"),
        idoc.resolve("inbox/order.xml"),
        "--set",
        "a=b");
    // The cache also keeps profiles, with which the hot code of a large job is compiled at once.
    Invocation.pimap("map", split, repeated(input, ORDERS_TO_MAP, work.resolve("many.xml")));
    if (arguments[0].equals("all")) {
      Invocation.pimap("--help");
      Invocation.pimap("test", idoc);
      Invocation.pimap("check", orders);
      repeated(input, ORDERS_TO_RUN, input);
      Invocation.pimap("run", orders);
    }
    System.exit(ExitStatus.FINE);
  }

  private static Path copy(Path example, Path project) throws IOException {
    try (Stream<Path> files = Files.walk(example)) {
      for (Path file : files.toList()) {
        Path relative = example.relativize(file);
        if (!relative.startsWith(".pimap") && !relative.startsWith("outbox")) {
          Files.copy(file, project.resolve(relative));
        }
      }
    }
    return project;
  }

  /// Writes a document of so many orders, which are those of another under new numbers.
  private static Path repeated(Path original, int count, Path copy) throws IOException {
    List<String> orders =
        Pattern.compile("<Order>.*?</Order>", Pattern.DOTALL)
            .matcher(Files.readString(original))
            .results()
            .map(MatchResult::group)
            .toList();
    var text = new StringJoiner("\n", "<Orders>", "</Orders>");
    for (int i = 0; i < count; i++) {
      text.add(orders.get(i % orders.size()).replace("<OrderId>", "<OrderId>" + i));
    }
    return Files.writeString(copy, text.toString());
  }
}
