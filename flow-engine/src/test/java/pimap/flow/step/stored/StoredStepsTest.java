package pimap.flow.step.stored;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pimap.flow.message.Body;
import pimap.flow.message.Message;
import pimap.flow.monitor.Filter;
import pimap.flow.monitor.Summary;
import pimap.flow.spi.Arrival;
import pimap.flow.spi.Status;
import pimap.flow.testing.FlowTester;

class StoredStepsTest {
  private static final String OUT = "<to><memory/></to>";

  @TempDir Path folder;

  Map<String, String> settings() {
    return Map.of();
  }

  private void flow(String name, String steps) throws IOException {
    FlowTester.writeFlow(folder, name, "", "<from><memory/></from>" + steps);
  }

  private FlowTester open() throws IOException {
    return FlowTester.open(folder, settings());
  }

  private static String call(FlowTester flows, String flow, String body) throws IOException {
    return flows.call(flow, new Message(Body.of(body))).body().text();
  }

  @Test
  void entriesArePutSelectedAndTakenOnce() throws IOException {
    flow("put", "<store-put store='Parked' scope='global' id='${xpath./crate/@no}'/>");
    flow("take", "<store-select store='Parked' scope='global' max='5' delete='true'/>");
    flow("own", "<store-select store='Parked'/>");
    try (var flows = open()) {
      call(flows, "put", "<?xml version='1.0'?><crate no='a&amp;b'/>");
      assertThatThrownBy(() -> call(flows, "put", "<crate no='a&amp;b'>2</crate>"))
          .hasMessageContaining("\"a&b\" of the data store Parked exists");

      assertThat(call(flows, "own", "")).isEqualTo("<messages></messages>");
      assertThat(call(flows, "take", ""))
          .isEqualTo(
              "<messages><message id=\"a&amp;b\"><crate no='a&amp;b'/></message></messages>");
      assertThat(call(flows, "take", "")).isEqualTo("<messages></messages>");
    }
  }

  @Test
  void anEntryThatIsNotWholeXmlIsNotSelected() throws IOException {
    flow("put", "<store-put store='Parked' scope='global' id='7'/>");
    flow("take", "<store-select store='Parked' scope='global'/>");
    try (var flows = open()) {
      call(flows, "put", "</message><message id='8'>");

      assertThatThrownBy(() -> call(flows, "take", ""))
          .hasMessageContainingAll("the entry \"7\"", "not well-formed XML");
    }
  }

  @Test
  void aRunReadsItsOwnWritesAndAFailedOneChangesNothing() throws IOException {
    flow(
        "a",
        "<store-put store='s' scope='global' id='1'/><body>x</body><store-get store='s' scope='global' id='1'/><fail message='had ${body}'/>");
    flow(
        "b",
        "<store-get store='s' scope='global' id='1' required='false'/><body>${header.SAP_DatastoreEntryFound}</body>");
    try (var flows = open()) {
      assertThatThrownBy(() -> call(flows, "a", "kept")).hasMessage("had kept");
      assertThat(call(flows, "b", "")).isEqualTo("false");
    }
  }

  @Test
  void entriesExpireAndCanBeDeleted() throws IOException {
    String large = "y".repeat(3 << 20);
    flow("put", "<store-put store='s' scope='global' id='1' expire='1d' overwrite='true'/>");
    flow("get", "<store-get store='s' scope='global' id='1'/>");
    flow("delete", "<store-delete store='s' scope='global'/>");
    try (var flows = open()) {
      call(flows, "put", "x".repeat(3 << 20));
      call(flows, "put", large);
      flows.engine().cleanUp();
      assertThat(call(flows, "get", "").equals(large)).isTrue();
      call(flows, "delete", "1");
      assertThatThrownBy(() -> call(flows, "get", "")).hasMessageEndingWith("does not exist");

      call(flows, "put", "z");
      flows.clock().advance(Duration.ofDays(1));
      assertThatThrownBy(() -> call(flows, "get", "")).hasMessageEndingWith("does not exist");
    }
  }

  @Test
  void aVariableLastsFromRunToRun() throws IOException {
    flow(
        "a",
        "<load-variable name='last' header='before' default='none'/><save-variable name='last' value='${body}'/><body>${header.before}</body>");
    try (var flows = open()) {
      assertThat(flows.call("first").body().text()).isEqualTo("none");
      flows.restart();
      assertThat(flows.call("second").body().text()).isEqualTo("first");
    }
  }

  @Test
  void onceRunsItsStepsOnceThoughRepeatsArriveTogether() throws IOException {
    flow("a", "<once id='${body}'><call><memory/></call></once><persist/>");
    try (var flows = open()) {
      flows.mailbox().failNext(1);
      flows
          .engine()
          .intake("a")
          .accept(
              IntStream.range(0, 40)
                  .mapToObj(i -> new Arrival(new Message(Body.of("id" + i / 10))))
                  .toList());
      flows.engine().runDue();
      flows.advance(Duration.ofMinutes(1));

      assertThat(flows.mailbox().bodies()).containsExactlyInAnyOrder("id0", "id1", "id2", "id3");
      assertThat(flows.messages(Filter.ALL.status(Status.COMPLETED))).hasSize(40);
    }
  }

  @Test
  void collectsByKeyUntilTheCountOrTheTimeOut() throws IOException {
    flow("a", "<collect key='/o/@k' count='2' timeout='5m'/>" + OUT);
    try (var flows = open()) {
      for (String body :
          List.of(
              "<o k='a'>1</o>",
              "<o k='b'>2</o>",
              "<o k='a'>3</o>",
              "<o k='a'>4</o>",
              "<o k='b'>")) {
        flows.send(body);
      }
      assertThat(flows.mailbox().bodies())
          .singleElement()
          .asString()
          .contains("<multimap:Message1><o k=\"a\">1</o><o k=\"a\">3</o></");
      assertThat(flows.errors()).hasSize(1);

      flows.restart();
      flows.engine().expedite();
      flows.advance(Duration.ofMinutes(4));
      assertThat(flows.mailbox().bodies()).hasSize(1);
      flows.advance(Duration.ofMinutes(1));

      assertThat(flows.mailbox().messages())
          .extracting(message -> message.header("CamelAggregatedCompletedBy").orElseThrow())
          .containsExactly("size", "timeout", "timeout");
    }
  }

  @Test
  void aSequenceWaitsForThoseThatItsLastMessageOvertook() throws IOException {
    flow("a", "<collect until='/o/@last' sequence='/o' timeout='1h'/>" + OUT);
    try (var flows = open()) {
      flows.send("<o>2</o>");
      flows.send("<o last=''>3</o>");
      assertThat(flows.mailbox().bodies()).isEmpty();
      flows.send("<o>1</o>");

      assertThat(flows.mailbox().bodies())
          .singleElement()
          .asString()
          .contains("<o>1</o><o>2</o><o last=\"\">3</o>");
    }
  }

  @Test
  void aDirectCallPassesOnlyAllowedHeadersAndLinksTheLogs() throws IOException {
    flow(
        "a",
        "<set header='x-a' value='1'/><set header='b' value='2'/><set property='p' value='3'/><call><direct address='/b'/></call>"
            + OUT);
    FlowTester.writeFlow(
        folder,
        "b",
        "",
        "<from><direct address='/b' headers='x-*'/></from><body>${body}:${header.x-a}${header.b}${property.p}</body>");
    try (var flows = open()) {
      String id = flows.send("in");

      assertThat(flows.mailbox().bodies()).containsExactly("in:1");
      assertThat(flows.messages(Filter.ALL.flow("b")))
          .extracting(Summary::parentId)
          .containsExactly(id);
    }
  }

  @Test
  void anImportedQueueFlowSeesItsRetriesAndGivesUpByEndingNormally() throws IOException {
    flow("a", "<to><queue name='q'/></to>");
    FlowTester.writeFlow(
        folder,
        "b",
        "dialect='sap'",
        """
        <from><queue name='q'/></from><fail message='no'/>
        <on-error handled='true'><route>
          <when test="${header.SAPJMSRetries} = '2'"><to><memory/></to></when>
          <otherwise><fail message='again'/></otherwise>
        </route></on-error>\
        """);
    try (var flows = open()) {
      flows.call("x");
      flows.engine().runDue();
      flows.advance(Duration.ofMinutes(1));
      assertThat(flows.mailbox().bodies()).isEmpty();
      flows.advance(Duration.ofMinutes(1));

      assertThat(flows.mailbox().bodies()).containsExactly("x");
      assertThat(flows.errors()).isEmpty();
    }
  }

  @Test
  void anAddressWithoutAListenerIsAMistake() throws IOException {
    flow("a", "<to><queue name='ordres'/></to>");
    FlowTester.writeFlow(folder, "b", "", "<from><queue name='orders'/></from>");

    assertThatThrownBy(this::open)
        .hasMessageEndingWith("a.xml:2: no flow listens at \"ordres\"; did you mean orders?");
  }
}
