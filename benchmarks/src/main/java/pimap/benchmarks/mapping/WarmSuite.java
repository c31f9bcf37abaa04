package pimap.benchmarks.mapping;

import com.google.auto.service.AutoService;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import pimap.benchmarks.Bench;
import pimap.benchmarks.Suite;

/// The order mapping, warm, on one thread, at three sizes.
@AutoService(Suite.class)
public final class WarmSuite implements Suite {
  @Override
  public String name() {
    return "warm";
  }

  @Override
  public void run(Bench bench) throws Exception {
    try (var field = new WarmField(bench)) {
      field.add("pimap", "pimap", bench.example().resolve("mappings/OrdersToPurchaseOrders.xml"));
      field.add("pimap, written with queue=", "pimap", bench.workload("orders/queue.xml"));
      field.add("XSLTC", "xsltc", bench.workload("orders/peer.xsl"));
      field.add("Saxon-HE", "saxon", bench.workload("orders/saxon.xsl"));
      field.add("JAXB", "jaxb", bench.example());
      field.add("StAX by hand, no checks", "stax", bench.example());
      field.addFloor("Aalto, only parsing", "parse");
      for (int count : List.of(500, 1, bench.scaled(50_000))) {
        Path input = bench.orders(count);
        field.on("orders, warm, %,d KB".formatted(Files.size(input) / 1000), input).run();
      }
    }
  }
}
