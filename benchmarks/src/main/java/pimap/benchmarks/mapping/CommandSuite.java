package pimap.benchmarks.mapping;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.function.Function;
import net.sf.saxon.Transform;
import pimap.benchmarks.Agreement;
import pimap.benchmarks.Bench;
import pimap.benchmarks.Command;
import pimap.benchmarks.Race;
import pimap.benchmarks.Suite;
import pimap.benchmarks.peers.Once;

/// `pimap map` as a whole process, beside peers with default options and with the launcher's.
@AutoService(Suite.class)
public final class CommandSuite implements Suite {
  private static final String SAXON_JARS = "Saxon|xmlresolver";

  /// The JDK's parser counts each `&amp;`, and would refuse the largest input.
  private static final List<String> NO_ENTITY_LIMITS =
      List.of("-Djdk.xml.maxGeneralEntitySizeLimit=0", "-Djdk.xml.totalEntitySizeLimit=0");

  @Override
  public String name() {
    return "command";
  }

  @Override
  public void run(Bench bench) throws Exception {
    SequencedMap<String, Function<Path, Command>> contestants = new LinkedHashMap<>();
    Path mapping = bench.example().resolve("mappings/OrdersToPurchaseOrders.xml");
    Path saxon = bench.workload("orders/saxon.xsl");
    contestants.put("pimap map", input -> bench.pimap("map", mapping, input));
    contestants.put(
        "Saxon's command line",
        input ->
            bench.java(
                NO_ENTITY_LIMITS, SAXON_JARS, Transform.class, "-s:" + input, "-xsl:" + saxon));
    addPeer(bench, contestants, "Saxon-HE", SAXON_JARS, "saxon", saxon);
    addPeer(bench, contestants, "XSLTC", "aalto", "xsltc", bench.workload("orders/peer.xsl"));
    addPeer(bench, contestants, "JAXB", "jaxb|jakarta|istack|txw|angus", "jaxb", saxon);
    bench.pimap("map", mapping, bench.orders(3)).time();
    race(bench, contestants, 3, 7);

    race(bench, contestants, bench.scaled(100_000), 3);
  }

  private static void addPeer(
      Bench bench,
      Map<String, Function<Path, Command>> contestants,
      String name,
      String ownJars,
      String make,
      Path program)
      throws IOException, InterruptedException {
    String jars = ownJars + "|aalto|stax2";
    Path cache = bench.scratch().resolve(make + ".aot");
    bench
        .java(
            bench.launcherOptions("map", "-XX:AOTCacheOutput=" + cache),
            jars,
            Once.class,
            make,
            program,
            bench.orders(bench.scaled(3_000)))
        .time();
    contestants.put(name, input -> bench.java(List.of(), jars, Once.class, make, program, input));
    contestants.put(
        name + ", with the launcher's options",
        input ->
            bench.java(
                bench.launcherOptions("map", "-XX:AOTCache=" + cache),
                jars,
                Once.class,
                make,
                program,
                input));
  }

  private static void race(
      Bench bench, Map<String, Function<Path, Command>> contestants, int orders, int rounds)
      throws Exception {
    Path input = bench.orders(orders);
    Race race = bench.race("whole process, %,d orders".formatted(orders), "s", rounds);
    Path folder = bench.emptyFolder("outputs");
    List<Path> outputs = new ArrayList<>();
    contestants.forEach((name, command) -> {
      Path output = folder.resolve(outputs.size() + ".xml");
      outputs.add(output);
      race.add(name, () -> command.apply(input).timeInto(output));
    });
    race.run();
    Agreement.check(outputs);
  }
}
