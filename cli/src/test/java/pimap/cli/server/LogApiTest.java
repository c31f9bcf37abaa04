package pimap.cli.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static pimap.cli.server.Served.json;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLEncoder;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.olingo.odata2.api.edm.EdmEntityContainer;
import org.apache.olingo.odata2.api.ep.EntityProvider;
import org.apache.olingo.odata2.api.ep.EntityProviderReadProperties;
import org.apache.olingo.odata2.api.ep.entry.ODataEntry;
import org.apache.olingo.odata2.api.ep.feed.ODataFeed;
import org.apache.olingo.odata2.api.exception.ODataException;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pimap.flow.message.Body;
import pimap.flow.message.Message;
import pimap.flow.spi.Arrival;
import pimap.flow.spi.Status;
import tools.jackson.databind.JsonNode;

class LogApiTest {
  private static final String LOGS = "/api/v1/MessageProcessingLogs";
  private static final String AWKWARD = "O'Brien & <Sons>";
  private static final int MANY = 1_005;

  @TempDir static Path folder;
  static Served served;
  static String good;
  static String bad;

  @BeforeAll
  static void start() throws IOException {
    served =
        new Served(folder)
            .flow(
                "orders",
                """
                <from><http path="orders"/></from>
                <key name="Customer" value="${body}"/>
                <key name="SAP_Sender" value="shop"/>
                <attach name="Payload"/>
                <fail test="${body} = 'bad'" message="refused: ${body}"/>\
                """)
            .flow("many", "<from><http path='many'/></from><drop/>")
            .start();
    good = Served.idOf(served.post("sender", "/http/orders", AWKWARD));
    bad = Served.idOf(served.post("sender", "/http/orders", "bad"));
    served
        .server()
        .engine()
        .intake("many")
        .accept(
            Stream.generate(() -> new Arrival(new Message(Body.of("x")), null, null))
                .limit(MANY)
                .toList());
    served.await(good, Status.COMPLETED);
    served.await(bad, Status.FAILED);
  }

  @AfterAll
  static void stop() throws IOException {
    served.close();
  }

  private static JsonNode read(String path) {
    return json(served.get("watcher", path, "Accept", "application/json")).get("d");
  }

  private static String filter(String condition) {
    return LOGS + "?$filter=" + URLEncoder.encode(condition, UTF_8);
  }

  private static List<String> ids(JsonNode feed) {
    return feed.get("results").valueStream().map(log -> log.get("MessageGuid").asString()).toList();
  }

  private static InputStream stream(String path) {
    HttpResponse<String> reply = served.get("watcher", path);
    assertThat(reply.statusCode()).as(reply.body()).isEqualTo(200);
    return new ByteArrayInputStream(reply.body().getBytes(UTF_8));
  }

  @ParameterizedTest
  @CsvSource({"atom, application/atom+xml", "json, application/json"})
  void apacheOlingoReadsTheMetadataAndBothFormats(String format, String type)
      throws ODataException {
    EdmEntityContainer sets =
        EntityProvider.readMetadata(stream("/api/v1/$metadata"), true).getDefaultEntityContainer();
    var options = EntityProviderReadProperties.init().build();
    String query = "&$expand=CustomHeaderProperties&$inlinecount=allpages&$format=" + format;

    ODataFeed logs =
        EntityProvider.readFeed(
            type,
            sets.getEntitySet("MessageProcessingLogs"),
            stream(filter("MessageGuid eq '" + good + "'") + query),
            options);
    ODataFeed attachments =
        EntityProvider.readFeed(
            type,
            sets.getEntitySet("MessageProcessingLogAttachments"),
            stream(LOGS + "('" + good + "')/Attachments?$format=" + format),
            options);

    Map<String, Object> log = logs.getEntries().getFirst().getProperties();
    assertThat(logs.getFeedMetadata().getInlineCount()).isOne();
    assertThat(log)
        .containsEntry("Status", "COMPLETED")
        .containsEntry("Sender", "shop")
        .containsEntry("Receiver", null);
    assertThat(log.get("LogStart")).isInstanceOf(java.util.Calendar.class);
    assertThat(((ODataFeed) log.get("CustomHeaderProperties")).getEntries())
        .extracting(ODataEntry::getProperties)
        .anySatisfy(key ->
            assertThat(key).containsEntry("Name", "Customer").containsEntry("Value", AWKWARD));
    assertThat(attachments.getEntries().getFirst().getProperties())
        .containsEntry("Name", "Payload")
        .containsEntry("PayloadSize", (long) AWKWARD.length());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          IntegrationFlowName eq 'orders'                                            | good bad
          Status eq 'FAILED'                                                         | bad
          Status eq 'FAILED' and Status eq 'COMPLETED'                               | none
          Status eq 'ESCALATED'                                                      | none
          IntegrationFlowName eq 'orders' and IntegrationFlowName eq 'many'          | none
          IntegrationArtifact/Id eq 'orders' and not (Status eq 'FAILED')            | good
          Sender eq 'shop' and LogEnd gt datetime'2020-01-01T00:00:00'               | good bad
          Sender eq 'shop' and LogStart lt datetime'2020-01-01T00:00:00.000'         | none
          IntegrationFlowName ne 'many' and (Status eq 'FAILED' or Receiver ne null) | bad
          Sender eq 'x'' or 1=1 --'                                                  | none
          MessageGuid eq 'no such id'                                                | none
          CorrelationId eq 'no such id'                                              | none
          """)
  void filters(String condition, String wanted) {
    Map<String, String> known = Map.of("good", good, "bad", bad);
    List<String> expected =
        Stream.of(wanted.split(" ")).filter(known::containsKey).map(known::get).toList();

    assertThat(ids(read(filter(condition) + "&$orderby=LogStart"))).isEqualTo(expected);
    assertThat(served.get("watcher", filter(condition).replace("?", "/$count?")).body())
        .isEqualTo("" + expected.size());
  }

  @Test
  void sortsSkipsAndSelects() {
    JsonNode feed =
        read(
            filter("Sender eq 'shop'")
                + "&$orderby=Status desc&$skip=1&$top=1&$select=MessageGuid");

    assertThat(ids(feed)).containsExactly(good);
    assertThat(feed.at("/results/0").propertyNames()).containsExactly("__metadata", "MessageGuid");
    assertThat(ids(read(LOGS + "?$top=0"))).isEmpty();
  }

  @Test
  void theWebLinkLeadsThroughTheSignInToTheMessagesPage() {
    String link = read(LOGS + "('" + good + "')").get("AlternateWebLink").asString();
    String page = link.replace(served.server().url(), "");

    HttpResponse<String> signedIn =
        served.post(
            "",
            "/console/sign-in",
            "name=watcher&password=watcher-secret&next=" + URLEncoder.encode(page, UTF_8),
            "Content-Type",
            "application/x-www-form-urlencoded");
    String cookie = signedIn.headers().firstValue("Set-Cookie").orElseThrow().split(";", 2)[0];
    HttpResponse<String> shown = served.get("", page, "Cookie", cookie);

    assertThat(signedIn.headers().firstValue("Location")).hasValue(page);
    assertThat(shown.statusCode()).isEqualTo(200);
    assertThat(shown.body()).contains(good);
  }

  @Test
  void theNextLinkLeadsToTheRest() {
    JsonNode first = read(filter("IntegrationFlowName eq 'many'"));
    JsonNode second = read(first.get("__next").asString().replace(served.server().url(), ""));

    assertThat(ids(first)).hasSize(1_000).doesNotContainAnyElementsOf(ids(second));
    assertThat(ids(second)).hasSize(MANY - 1_000);
    assertThat(second.has("__next")).isFalse();
  }

  @Test
  void attachmentsAndErrorsAreOnlyForThoseWhoMaySeePayloads() {
    String id = read(LOGS + "('" + good + "')/Attachments").at("/results/0/Id").asString();
    String content =
        "/api/v1/MessageProcessingLogAttachments('" + id.replace(":", "%3A") + "')/$value";
    String error = LOGS + "('" + bad + "')/ErrorInformation/$value";

    assertThat(served.get("watcher", content).body()).isEqualTo(AWKWARD);
    assertThat(served.get("watcher", error).body()).contains("refused: bad");
    for (String path :
        List.of(content, error, filter("Sender eq 'shop'") + "&$expand=Attachments")) {
      assertThat(served.get("counter", path).statusCode()).as(path).isEqualTo(403);
    }
  }

  @Test
  void aLogIsFoundByItsBusinessKey() {
    String condition =
        URLEncoder.encode(
            "Name eq 'Customer' and Value eq '" + AWKWARD.replace("'", "''") + "'", UTF_8);

    JsonNode keys =
        read("/api/v1/MessageProcessingLogCustomHeaderProperties?$expand=Log&$filter=" + condition);

    assertThat(keys.at("/results/0/Log/MessageGuid").asString()).isEqualTo(good);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          ?$filter=Statsu eq 'FAILED'    | 400 | Status
          ?$filter=Status eq FAILED      | 400 | 'text'
          ?$filter=LogStart gt '2020'    | 400 | datetime
          ?$filter=(Status eq 'FAILED'   | 400 | its end
          ?$orderby=LogStart up          | 400 | asc or desc
          ?$top=-1                       | 400 | whole number
          ?$select=Staus                 | 400 | Status
          ('nothing')                    | 404 | Nothing is at
          """)
  void aWrongRequestIsToldWhy(String rest, int status, String hint) {
    HttpResponse<String> reply = served.get("watcher", LOGS + rest, "Accept", "application/json");

    assertThat(reply.statusCode()).isEqualTo(status);
    assertThat(reply.body()).startsWith("{\"error\"").contains(hint);
  }
}
