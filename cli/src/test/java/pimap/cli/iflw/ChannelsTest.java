package pimap.cli.iflw;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static pimap.cli.iflw.Iflow.row;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pimap.flow.spi.FlowFailure;
import pimap.flow.spi.Status;
import pimap.flow.testing.FlowTester;
import pimap.testing.SftpServer;

/// Imported channels, against servers.
class ChannelsTest {
  private static final String HOURLY =
      "<row><cell>schedule1</cell><cell>0+0+*+?+*+*+*&amp;trigger.timeZone=IST</cell></row>";

  @TempDir Path folder;
  private final List<String> requests = new CopyOnWriteArrayList<>();
  private HttpServer server;

  @BeforeEach
  void startServer() throws IOException {
    server =
        HttpServer.create(
            new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0, "/", this::answer);
    server.start();
  }

  @AfterEach
  void stopServer() {
    server.stop(0);
  }

  @Test
  void keepsTheSessionAndRepeatsOnlyTheCallThatFailed() throws IOException {
    var flow =
        new Iflow("httpSessionHandling=onExchange")
            .channel("start", "ProcessDirect", "address=/in")
            .channel(
                "login",
                "HTTP",
                "httpAddressWithoutQuery=" + url("/login"),
                "httpMethod=GET",
                "allowedRequestHeaders=")
            .channel(
                "end",
                "HTTP",
                "httpAddressWithoutQuery=" + url("/busy"),
                "httpAddressQuery=a=1",
                "httpMethod=POST",
                "allowedRequestHeaders=*",
                "httpErrorResponseCodes=503",
                "retryIteration=1",
                "retryInterval=1");
    flow.main
        .step("login", "ExternalCall")
        .step(
            "set",
            "Enricher",
            "headerTable="
                + row("Authorization", "constant", "Bearer t")
                + row("CamelHttpQuery", "constant", "b=2"))
        .path("start login set end");

    assertThat(flow.importInto(folder).call("")).isEqualTo("answer 3");
    assertThat(requests)
        .containsExactly(
            "GET /login null null", "POST /busy?b=2 id=7 Bearer t", "POST /busy?b=2 id=7 Bearer t");
  }

  @Test
  void firesOnItsScheduleInItsZoneAndDoesNotRetry() throws IOException {
    var flow =
        new Iflow()
            .channel("end", "HTTP", "httpAddressWithoutQuery=" + url("/busy"), "httpMethod=GET");
    flow.main.timer("start", HOURLY).path("start end");

    try (var flows = flow.importInto(folder).open()) {
      flows.advance(Duration.ofMinutes(1));
      flows.advance(Duration.ofMinutes(20));
      assertThat(requests).isEmpty();
      flows.advance(Duration.ofMinutes(5));
      flows.advance(Duration.ofMinutes(5));
      assertThat(requests).hasSize(1);
      assertThat(flows.errors()).singleElement().asString().contains("503");
    }
  }

  @Test
  void retriesAQueuesEntryUntilItsHandlerGivesUp() throws IOException {
    var flow =
        new Iflow()
            .channel("start", "JMS", "QueueName_inbound=q", "RetryInterval=2")
            .channel(
                "end1", "HTTP", "httpAddressWithoutQuery=" + url("/dead/${header.SAPJMSRetries}"));
    flow.main
        .path("start boom end")
        .handler()
        .path("start1 router error")
        .when("router", "${header.SAPJMSRetries} > '1'", "end1");

    try (var flows = flow.importInto(folder).open()) {
      String id = flows.send("<a/>");
      flows.advance(Duration.ofMinutes(2));
      assertThat(flows.status(id)).isEqualTo(Status.RETRY);
      flows.advance(Duration.ofMinutes(2));
      assertThat(flows.status(id)).isEqualTo(Status.COMPLETED);
      assertThat(requests).containsExactly("POST /dead/2 null null");
    }
  }

  @Test
  void movesFilesBetweenFoldersOfAnSftpServer() throws Exception {
    Path root = Files.createDirectories(folder.resolve("server/in")).resolve("..").normalize();
    Files.setLastModifiedTime(
        Files.writeString(root.resolve("in/a.txt"), "a"), FileTime.fromMillis(0));
    Files.writeString(root.resolve("in/a.txt.done"), "");
    var flow =
        new Iflow()
            .file("parameters.prop", "host=<host>")
            .channel(
                "start",
                "SFTP",
                "host={{host}}",
                "path=/in",
                "fileName=*.txt",
                "noop=move",
                "file.move=old",
                "readLock=done",
                "doneFileName=${file:name}.done",
                "credential_name=c")
            .channel(
                "end",
                "SFTP",
                "host={{host}}",
                "path=/out",
                "fileName=",
                "fileExist=Override",
                "credential_name=c");
    flow.main
        .step(
            "name",
            "Enricher",
            "headerTable=" + row("CamelFileName", "expression", "new-${file:name}"))
        .path("start name B end");
    Imported imported = flow.importInto(folder);

    try (var sftp = new SftpServer(root)) {
      var settings = new HashMap<>(sftp.credential("c", folder.resolve("known_hosts")));
      settings.putAll(
          Map.of("host", "127.0.0.1:" + sftp.port(), "credential.c.user", SftpServer.USER));
      try (var flows = FlowTester.open(imported.project(), settings)) {
        flows.poll();
        assertThat(flows.errors()).isEmpty();
      }
    }
    assertThat(root.resolve("out/new-a.txt")).hasContent("aB");
    assertThat(root.resolve("in/old/a.txt")).exists();
  }

  private String url(String path) {
    return "http://127.0.0.1:" + server.getAddress().getPort() + path;
  }

  private void answer(HttpExchange exchange) throws IOException {
    try (exchange) {
      boolean isBusy =
          exchange.getRequestURI().getPath().equals("/busy")
              && requests.stream().noneMatch(request -> request.contains("/busy"));
      requests.add(
          String.join(
              " ",
              exchange.getRequestMethod(),
              exchange.getRequestURI().toString(),
              exchange.getRequestHeaders().getFirst("Cookie"),
              exchange.getRequestHeaders().getFirst("Authorization")));
      exchange.getResponseHeaders().add("Set-Cookie", "id=7; Path=/; Max-Age=600");
      exchange.sendResponseHeaders(isBusy ? 503 : 200, 0);
      exchange.getResponseBody().write(("answer " + requests.size()).getBytes(UTF_8));
    }
  }

  @Test
  void asksForMetadataWithItsOwnHeadersAndOptions() throws IOException {
    var flow =
        Iflow.called()
            .channel(
                "end",
                "HCIOData",
                "address=" + url("/shop"),
                "resourcePath=Products",
                "metadataAllowedHeaders=Cookie",
                "metadataAllowedURIParams=sap-language=DE");
    flow.main
        .step("set", "Enricher", "headerTable=" + row("Cookie", "constant", "a=1"))
        .path("start set end");
    Imported imported = flow.importInto(folder);

    assertThatThrownBy(() -> imported.call("")).isInstanceOf(FlowFailure.class);
    assertThat(requests).containsExactly("GET /shop/$metadata?sap-language=DE a=1 null");
  }

  @Test
  void writesAmqpChannelsThatLoad() throws IOException {
    var flow =
        new Iflow("allowedHeaderList=JMSReplyTo")
            .channel(
                "start",
                "AMQP",
                "TransportProtocol=WS",
                "host=mesh.invalid",
                "port=443",
                "path=amqp10ws",
                "destinationName=queue:in",
                "authentication=Transport_OAuth2",
                "credentialName=mesh",
                "maxRetries=5")
            .channel(
                "end",
                "AMQP",
                "host=bus.invalid",
                "connectWithTLS=false",
                "destinationType=topic",
                "destinationName=${header.JMSReplyTo}",
                "expirationPeriod=60");
    flow.main.path("start end");

    Imported imported = flow.importInto(folder);

    assertThat(imported.status()).as("%s", imported.missing()).isEqualTo("needs-settings");
    assertThat(imported.settings()).contains("credential.mesh.token-url", "mesh.invalid");
    assertThat(imported.descriptor())
        .content()
        .contains(
            "retries=\"5\"",
            "wss://{{AMQP_address}}:443/amqp10ws",
            "amqp://{{",
            "topic=\"${header.JMSReplyTo}\"",
            "expire=\"60s\"");
  }
}
