package pimap.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static pimap.cli.Invocation.pimap;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LookupTest {
  private static final String AWKWARD = "O'Brien &amp; &lt;\"Sons\">/?";

  @TempDir Path folder;
  private final List<String> requests = new CopyOnWriteArrayList<>();
  private MappingFiles files;
  private HttpServer server;
  private volatile int status = 200;
  private volatile String reply = "{\"items\": [{\"price\": 1.50}]}";

  @BeforeEach
  void startService() throws IOException {
    files = new MappingFiles(folder);
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          requests.add(
              String.join(
                  " ",
                  exchange.getRequestMethod(),
                  exchange.getRequestURI().toString(),
                  String.valueOf(exchange.getRequestHeaders().getFirst("Authorization")),
                  new String(exchange.getRequestBody().readAllBytes(), UTF_8)));
          exchange
              .getResponseHeaders()
              .add("Content-Type", reply.startsWith("<") ? "text/xml" : "application/json");
          exchange.sendResponseHeaders(status, 0);
          exchange.getResponseBody().write(reply.getBytes(UTF_8));
          exchange.close();
        });
    server.start();
  }

  @AfterEach
  void stopService() {
    server.stop(0);
  }

  @Test
  void asksADatabaseWithBoundArguments() throws IOException, SQLException {
    try (Connection database =
            DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("erp.db"));
        Statement statement = database.createStatement()) {
      statement.execute(
          "create table price as select 'A' as sku, 2.5 as amount union select 'B', null");
    }
    String lookup =
        "<lookup name='price' type='jdbc' address='jdbc:sqlite:erp.db'>select amount from price where sku = ?</lookup>";

    assertThat(map(lookup, "A", "B", "x' or '1'='1").out())
        .containsOnlyOnce("<Qty>2.5</Qty>")
        .contains("<Id>B</Id><Qty>0</Qty>")
        .contains("<Id>A</Id><Qty>2.5</Qty>");
    assertThat(map(lookup.replace("from price", "from prices"), "A").err())
        .contains("price failed", "no such table");
    assertThat(map(lookup.replace("erp.db", "absent.db"), "A").err()).contains("cannot connect");
  }

  @Test
  void anUnknownDriverIsAMistakeThatShowsNoPassword() throws IOException {
    Invocation result =
        map(
            "<lookup name='price' type='jdbc' address='jdbc:nothing:me/hidden'>select 1</lookup>",
            "A");

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains("jdbc:nothing", "lib").doesNotContain("hidden");
  }

  @Test
  void asksAServiceOnceForEqualArguments() throws IOException {
    Invocation result =
        map(
            "<lookup name='price' type='http' credential='shop' address=\"{{shop}}/p/{1}?f=Id eq '{1}'\" result='/items/0/price'/>",
            "A", AWKWARD, "A");

    assertThat(result.out())
        .as(result.err())
        .endsWith("<Order><Id>A</Id><Qty>1.50</Qty></Order></Orders>\n");
    assertThat(requests)
        .containsExactly(
            "GET /p/A?f=Id%20eq%20'A' Basic bWU6cHc= ",
            "GET /p/O%27Brien%20%26%20%3C%22Sons%22%3E%2F%3F?f=Id%20eq%20'O%27%27Brien%20%26%20%3C%22Sons%22%3E%2F%3F' Basic bWU6cHc= ");
  }

  @Test
  void anArgumentStaysTextInAJsonBody() throws IOException {
    map(
        "<lookup name='price' type='http' address='{{shop}}/p' result='/items/0/price'>{\"sku\": \"{1}\"}</lookup>",
        AWKWARD);

    assertThat(requests).containsExactly("POST /p null {\"sku\": \"O'Brien & <\\\"Sons\\\">/?\"}");
  }

  @Test
  void notFoundIsNoAnswerAndOtherStatusesFail() throws IOException {
    String lookup =
        "<lookup name='price' type='http' address='{{shop}}/p/{1}' result='/items/0/price'/>";

    status = 404;
    assertThat(map(lookup, "A").out()).contains("<Order><Id>A</Id><Qty>0</Qty></Order>");
    status = 503;
    assertThat(map(lookup, "A").err()).contains("status 503");
    assertThat(map(lookup, "..").err()).contains("cannot be a step");
    assertThat(requests).hasSize(2);
  }

  @Test
  void asksASoapServiceAndReportsItsFault() throws IOException {
    String lookup =
        "<lookup name='price' type='soap' address='{{shop}}/soap' result='//Price'><![CDATA[<Get>{1}</Get>]]></lookup>";
    String envelope =
        "<e:Envelope xmlns:e='http://schemas.xmlsoap.org/soap/envelope/'><e:Body>%s</e:Body></e:Envelope>";

    reply = envelope.formatted("<Answer xmlns='urn:shop'><Price>9</Price></Answer>");
    assertThat(map(lookup, "a&amp;b").out()).contains("<Qty>9</Qty>");
    assertThat(requests.getFirst()).contains("<s:Body><Get>a&amp;b</Get></s:Body>");
    status = 500;
    reply = envelope.formatted("<e:Fault><faultstring>no such article</faultstring></e:Fault>");
    assertThat(map(lookup, "A").err()).contains("in.xml", "SOAP fault \"no such article\"");
  }

  @Test
  void aReplyPastTheLimitIsAFaultOfTheData() throws IOException {
    reply = "x".repeat(20_000);

    assertThat(map("<lookup name='price' type='http' address='{{shop}}/p/{1}'/>", "A").err())
        .contains("limit.value-bytes")
        .doesNotContain("no answer");
  }

  private Invocation map(String lookup, String... ids) throws IOException {
    files.write(
        "pimap.properties",
        "limit.value-bytes = 10000\ncredential.shop.user = me\ncredential.shop.password = pw\nshop = http://127.0.0.1:"
            + server.getAddress().getPort());
    String orders =
        Stream.of(ids).map("<Order><Id>%s</Id></Order>"::formatted).collect(Collectors.joining());
    return pimap(
        "map",
        files.mapping(
            lookup,
            "<field name='Id' value='Id'/><field name='Qty' value=\"lookup('price', Id, otherwise: 0)\"/>"),
        files.write("in.xml", "<Orders>" + orders + "</Orders>"));
  }
}
