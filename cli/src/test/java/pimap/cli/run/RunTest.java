package pimap.cli.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pimap.cli.Invocation;
import pimap.flow.testing.FlowTester;

/// `pimap run`, on the order-split example.
class RunTest {
  private static final String DIRECT_INPUT = "direct-inbox/orders.xml";

  @TempDir Path folder;

  @Test
  void writesTheSixFilesAndThenSaysThatTheInputsWereProcessed() throws IOException {
    runsTwice(OrderSplit.copyOf(OrderSplit.EXAMPLE, folder));
  }

  @Test
  @Tag("shared")
  void theSharedProjectRunsUnchanged() throws IOException {
    runsTwice(OrderSplit.copyOf(OrderSplit.ROOT.resolveSibling("shared/order-split"), folder));
  }

  private static void runsTwice(OrderSplit project) throws IOException {
    Invocation first = project.run();

    assertThat(first.status()).as(first.toString()).isZero();
    assertThat(project.files("outbox")).hasSize(6).isEqualTo(project.files("expected"));
    assertThat(first.out())
        .contains(
            "split-orders-direct: delivered 3 messages",
            "split-orders: delivered 3 messages to /soap/named-order",
            "write-order: delivered 3 messages");

    Invocation second = project.run();

    assertThat(second.status()).isZero();
    assertThat(second.out().lines())
        .hasSize(2)
        .allMatch(line -> line.endsWith("orders.xml was already processed"));
    assertThat(project.files("outbox")).isEqualTo(project.files("expected"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          </Price>                  | </Prize>                | not well-formed XML
          <OrderDate>[^<]*          | <OrderDate>2026-02-30   | "2026-02-30"
          <Unit>[^<]*               | <Unit>PALLET            | "PALLET", not a key of the table units
          <Header>\\s*<OrderId>\\d+</OrderId> | <Header>      | OrderId
          """)
  void aMistakeInTheLastOrderGivesNoFileAndOtherInputsGoOn(
      String pattern, String replacement, String cause) throws IOException {
    var project = OrderSplit.direct(folder);
    project.write("direct-inbox/good.xml", project.read("inbox/orders.xml"));
    long line = project.replaceLast(DIRECT_INPUT, pattern, replacement);
    String input = project.read(DIRECT_INPUT);

    Invocation run = project.run();

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err())
        .contains(DIRECT_INPUT + ":" + line + ":", cause, "1 message failed")
        .doesNotContain("\tat ");
    assertThat(project.files("outbox").keySet())
        .hasSize(3)
        .allMatch(name -> name.startsWith("PO_1"));
    assertThat(project.read(DIRECT_INPUT)).isEqualTo(input);
  }

  @Test
  void theWrongRootSendsNothingThroughTheLoopback() throws IOException {
    var project = OrderSplit.copyOf(OrderSplit.EXAMPLE, folder);
    project.write(
        "inbox/orders.xml", project.read("inbox/orders.xml").replace("Orders>", "Invoices>"));

    Invocation run = project.run();

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("inbox/orders.xml:2: the root is Invoices");
    assertThat(project.files("outbox").keySet())
        .hasSize(3)
        .allMatch(name -> name.startsWith("PO_2"));
  }

  @ParameterizedTest
  @CsvSource({"inbox, PO_1000001_C28535.xml", "direct-inbox, PO_2000001_C33650.xml"})
  void ofTwoOrdersWithOneNameOneFailsAndOverwritesNothing(String inbox, String name)
      throws IOException {
    var project = OrderSplit.copyOf(OrderSplit.EXAMPLE, folder);
    String[] fields = name.split("[_.]");
    project.replaceLast(inbox + "/orders.xml", "(?<=<OrderId>)\\d+", fields[1]);
    project.replaceLast(inbox + "/orders.xml", "(?<=<CustomerId>)\\w+", fields[2]);

    Invocation run = project.run();

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains(name, "1 message failed");
    assertThat(project.files("outbox")).hasSize(5).containsKey(name);
  }

  @Test
  void aNameThatLeavesTheFolderFailsOnlyItsChild() throws IOException {
    var project = OrderSplit.direct(folder);
    project.replaceLast(
        "mappings/OrdersToPurchaseOrderFiles.xml", "concat[^\"]*", "Header/CustomerId");
    project.replaceLast(DIRECT_INPUT, "(?<=<CustomerId>)\\w+", "../x");

    Invocation run = project.run();

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("\"../x\"", "would leave its folder");
    assertThat(project.files("outbox")).containsOnlyKeys("C33650", "C45068");
    assertThat(folder.resolve("x")).doesNotExist();
  }

  @Test
  void allMistakesInDescriptorsAreReportedAtOnce() throws IOException {
    var project = OrderSplit.copyOf(OrderSplit.EXAMPLE, folder);
    project.replaceLast("flows/split-orders.xml", "pattern=", "patern=");
    project.replaceLast("flows/split-orders.xml", "named-order", "named-ordr");
    project.replaceLast("flows/write-order.xml", "OrderToPurchaseOrder", "OrderToPurchase");
    project.replaceLast("flows/write-order.xml", "dynamic", "dinamic");
    project.replaceLast("flows/split-orders-direct.xml", "\\{outbox}", "{outbx}");
    long line =
        project.replaceLast("mappings/PurchaseOrder.rules.xml", "Header/Note", "Header/Nota");

    Invocation run = project.run();

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err())
        .containsPattern("split-orders.xml:3:.*patern.*pattern")
        .containsPattern("write-order.xml:4:.*NamedOrderToPurchaseOrder.xml")
        .containsPattern("write-order.xml:5:.*dynamic.FileName")
        .containsPattern("split-orders-direct.xml:5:.*outbx.*outbox")
        .containsPattern("split-orders.xml:5:.*named-ordr.*named-order")
        .containsPattern("rules.xml:" + line + ":.*Nota.*Note");
    assertThat(run.err().lines()).doesNotHaveDuplicates();
    assertThat(folder.resolve("outbox")).doesNotExist();
  }

  @Test
  void noChildrenIsASuccessThatTheLogExplains() throws IOException {
    var project = OrderSplit.direct(folder);
    project.write(DIRECT_INPUT, "<Orders/>");

    Invocation run = project.run();

    assertThat(run.status()).isZero();
    assertThat(run.out()).contains("1 message finished with nothing to deliver");
    String id = project.messages("list").out().lines().toList().getLast().split(" ")[0];
    assertThat(project.messages("show", id).out())
        .contains("COMPLETED", "the mapping made no message");
  }

  @Test
  void whatAReceiverCannotTakeWaitsForTheNextRun() throws IOException {
    var project = OrderSplit.direct(folder);
    project.replaceLast("flows/split-orders-direct.xml", " name=", " create-folders='false' name=");

    Invocation first = project.run("--wait", 0);
    Files.createDirectory(folder.resolve("outbox"));
    Invocation second = project.run();

    assertThat(first.status()).isEqualTo(1);
    assertThat(first.err()).contains("outbox", "3 messages still undelivered");
    assertThat(second.status()).as(second.toString()).isZero();
    assertThat(project.files("outbox")).hasSize(3);
  }

  @Test
  void anEnvironmentHasItsOwnSettingsAndStore() throws IOException {
    var project = OrderSplit.direct(folder);
    project.write("env/test.properties", "outbox = test-outbox");
    project.write("env/live.properties", "outbox = live-outbox");

    Invocation withoutStore = project.run("--env", "test");
    project.run("--env", "test", "--data", folder.resolve("test-data"));
    project.run("--env", "live", "--data", folder.resolve("live-data"), "--set", "outbox=other");

    assertThat(withoutStore.status()).isEqualTo(2);
    assertThat(withoutStore.err()).contains("--data");
    assertThat(project.files("test-outbox")).hasSize(3).isEqualTo(project.files("other"));
    assertThat(folder.resolve("live-outbox")).doesNotExist();
  }

  @Test
  void theAdviceAfterAFailureNamesTheStoreThatHoldsIt() throws IOException {
    var project = OrderSplit.direct(folder);
    project.write(DIRECT_INPUT, "<Invoices/>");
    Path data = folder.resolve("elsewhere");

    assertThat(project.run("--data", data).err())
        .contains("resend|cancel " + folder + " --data " + data + " --status failed");
  }

  @Test
  void aSecondPimapOnOneStoreSaysWhyItDoesNotStart() throws IOException {
    var project = OrderSplit.direct(folder);
    try (var _ = FlowTester.open(folder, Map.of())) {
      Invocation second = project.run();

      assertThat(second.status()).isNotZero();
      assertThat(second.err()).contains("in use by another pimap", "--data");
    }
  }

  @Test
  void aCollectionThatWaitsForMoreIsNoFailure() throws IOException {
    var project = OrderSplit.direct(folder);
    project.replaceLast(
        "flows/split-orders-direct.xml", "<to>", "<collect count='4' timeout='1h'/><to>");

    Invocation run = project.run();

    assertThat(run.status()).as(run.toString()).isZero();
    assertThat(run.out()).contains("1 collection waits for more messages");
  }
}
