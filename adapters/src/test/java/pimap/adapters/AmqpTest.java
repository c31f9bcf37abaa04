package pimap.adapters;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.apache.activemq.artemis.api.core.QueueConfiguration;
import org.apache.activemq.artemis.api.core.RoutingType;
import org.apache.activemq.artemis.core.config.impl.ConfigurationImpl;
import org.apache.activemq.artemis.core.server.ActiveMQServer;
import org.apache.activemq.artemis.core.server.ActiveMQServers;
import org.apache.activemq.artemis.core.server.RoutingContext;
import org.apache.activemq.artemis.core.server.plugin.ActiveMQServerMessagePlugin;
import org.apache.activemq.artemis.core.settings.impl.AddressSettings;
import org.apache.qpid.protonj2.client.Client;
import org.apache.qpid.protonj2.client.Connection;
import org.apache.qpid.protonj2.client.Message;
import org.apache.qpid.protonj2.client.ReceiverOptions;
import org.apache.qpid.protonj2.types.messaging.Data;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pimap.flow.spi.Status;

/// The AMQP channels, against an Artemis broker.
class AmqpTest extends FlowFixture {
  @TempDir Path brokerFolder;
  private final Client client = Client.create();
  private ActiveMQServer broker;
  private int port;

  @BeforeEach
  void startBroker() throws Exception {
    try (var free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = free.getLocalPort();
    }
    var setup =
        new ConfigurationImpl()
            .setPersistenceEnabled(false)
            .setSecurityEnabled(false)
            .setJMXManagementEnabled(false)
            .setMaxDiskUsage(-1)
            .addAcceptorConfiguration(
                "amqp",
                "tcp://127.0.0.1:" + port + "?protocols=AMQP&useEpoll=false&useKQueue=false")
            .addQueueConfiguration(
                QueueConfiguration.of("orders").setRoutingType(RoutingType.ANYCAST))
            .addAddressSetting(
                "#",
                new AddressSettings().setAutoCreateQueues(false).setAutoCreateAddresses(false));
    setup.setBrokerInstance(brokerFolder.toFile());
    broker = ActiveMQServers.newActiveMQServer(setup);
    broker.start();
  }

  @AfterEach
  void stopBroker() throws Exception {
    closeFlows();
    client.close();
    broker.stop();
  }

  @ParameterizedTest
  @ValueSource(strings = {"amqp", "ws"})
  void takesEveryMessageInOrderAndLeavesNoneBehind(String scheme) throws Exception {
    List<String> sent = IntStream.range(0, 40).mapToObj(i -> "Größe " + i).toList();
    for (String text : sent) {
      put(Message.create(text).property("x-plant", 7).property("secret", "s").replyTo("back"));
    }
    openSender(
        scheme, "<body value='${body} ${header.x-plant} ${header.JMSReplyTo}${header.secret}'/>");

    flows.poll();

    assertThat(flows.mailbox().bodies())
        .isEqualTo(sent.stream().map(text -> text + " 7 back").toList());
    assertThat(broker.locateQueue("orders").getMessageCount()).isZero();
  }

  @Test
  void dropsARepeatButNotAnotherMessageWithTheSameId() throws Exception {
    for (String text : List.of("a", "a", "b")) {
      put(Message.create(text.getBytes(UTF_8)).messageId("1"));
    }
    put(Message.create(Map.of("a", "map")));
    put(Message.create("c"));
    openSender("amqp", "");

    flows.poll();

    assertThat(flows.mailbox().bodies()).containsExactly("a", "b", "c");
  }

  @Test
  void takesEverySectionOfABody() throws Exception {
    put(
        Message.create("one ".getBytes(UTF_8))
            .toAdvancedMessage()
            .addBodySection(new Data("two".getBytes(UTF_8))));
    openSender("amqp", "");

    flows.poll();

    assertThat(flows.mailbox().bodies()).containsExactly("one two");
  }

  @Test
  void readsBytesInTheEncodingOfTheirContentType() throws Exception {
    put(Message.create("Größe".getBytes(ISO_8859_1)).contentType("text/plain; charset=ISO-8859-1"));
    openSender("amqp", "<body value='${body}!'/>");

    flows.poll();

    assertThat(flows.mailbox().bodies()).containsExactly("Größe!");
  }

  @Test
  void namesTheEncodingOfTheBytesThatItSends() throws Exception {
    openSteps(
        "<to><amqp address='amqp://127.0.0.1:%d' queue='orders' as='bytes'/></to>".formatted(port));

    send(message("Größe", "Content-Type", "text/plain"));

    assertThat(take().contentType()).isEqualTo("text/plain; charset=UTF-8");
  }

  @Test
  void namesWhatItsCredentialLacksOnLoading() {
    settings.put("credential.bus.password", "p");
    String to = "<to><amqp address='amqp://127.0.0.1:%d' queue='orders' credential='bus'/></to>";

    assertThatThrownBy(() -> openSteps(to.formatted(port)))
        .hasMessageContaining("credential.bus.user is not set");
  }

  @ParameterizedTest
  @ValueSource(strings = {"amqp", "ws"})
  void sendsTheBodyAndTheListedHeaders(String scheme) throws Exception {
    openSteps(
        "<to><amqp address='%s://127.0.0.1:%d' queue='${header.q}' headers='x-*|JMS*'/></to>"
            .formatted(scheme, port));

    send(message("Größe", "q", "orders", "x-plant", "7", "JMSCorrelationID", "c1"));

    Message<Object> got = take();
    assertThat(got.body()).isEqualTo("Größe");
    assertThat(got.durable()).isTrue();
    assertThat(got.property("x-plant")).isEqualTo("7");
    assertThat(got.hasProperty("q")).isFalse();
    assertThat(got.correlationId()).isEqualTo("c1");
  }

  @Test
  void deliversOnceWhenTheBrokerComesBack() throws Exception {
    openSteps(
        "<to><amqp address='amqp://127.0.0.1:%d' queue='orders' as='bytes'/></to>".formatted(port));
    flows.send("first");
    broker.stop();

    String id = flows.send("second");
    assertThat(flows.status(id)).isEqualTo(Status.RETRY);
    broker.start();
    flows.advance(A_WHILE);

    assertThat(flows.status(id)).isEqualTo(Status.COMPLETED);
    assertThat(broker.locateQueue("orders").getMessageCount()).isEqualTo(1);
    assertThat(take().body()).isEqualTo("second".getBytes(UTF_8));
  }

  @Test
  void aQueueThatDoesNotExistIsNoDelivery() throws Exception {
    openSteps("<to><amqp address='amqp://127.0.0.1:%d' queue='typo'/></to>".formatted(port));

    assertThat(flows.status(flows.send("a"))).isEqualTo(Status.RETRY);
  }

  @Test
  void showsItsTokenWhenItOpensAWebSocket() throws Exception {
    var shown = new CopyOnWriteArrayList<String>();
    var gate =
        HttpServer.create(
            new InetSocketAddress(InetAddress.getLoopbackAddress(), 0),
            0,
            "/",
            exchange -> {
              shown.add(
                  exchange.getRequestURI()
                      + " "
                      + exchange.getRequestHeaders().getFirst("Authorization"));
              exchange.sendResponseHeaders(401, -1);
              exchange.close();
            });
    gate.start();
    try {
      settings.put("credential.mesh.token", "t");
      openSteps(
          "<to><amqp address='ws://127.0.0.1:%d/amqp10ws' queue='q' credential='mesh'/></to>"
              .formatted(gate.getAddress().getPort()));

      assertThat(flows.status(flows.send("a"))).isEqualTo(Status.RETRY);
      assertThat(shown).containsExactly("/amqp10ws Bearer t");
    } finally {
      gate.stop(0);
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void takesAnExpiredMessageOnlyIfAsked(boolean isAsked) throws Exception {
    broker.registerBrokerPlugin(
        new ActiveMQServerMessagePlugin() {
          // The broker forgets the expiry, and the encoded message keeps it.
          @Override
          public void beforeMessageRoute(
              org.apache.activemq.artemis.api.core.Message message,
              RoutingContext context,
              boolean isDirect,
              boolean rejectsRepeats) {
            message.setExpiration(0);
          }
        });
    put(Message.create("old").absoluteExpiryTime(1000));
    open(
        "",
        "<from><amqp address='amqp://127.0.0.1:%d' queue='orders' take-expired='%s'/></from><to><memory/></to>"
            .formatted(port, isAsked));

    flows.poll();

    assertThat(flows.mailbox().bodies()).hasSize(isAsked ? 1 : 0);
  }

  private void openSender(String scheme, String steps) throws IOException {
    open(
        "qos='exactly-once-in-order'",
        "<from><amqp address='%s://127.0.0.1:%d' queue='orders' headers='x-*|JMSReplyTo'/></from>%s<to><memory/></to>"
            .formatted(scheme, port, steps));
  }

  private void put(Message<?> message) throws Exception {
    try (Connection connection = client.connect("127.0.0.1", port)) {
      connection.openSender("orders").send(message).awaitAccepted();
    }
  }

  private Message<Object> take() throws Exception {
    try (Connection connection = client.connect("127.0.0.1", port)) {
      var options = new ReceiverOptions();
      options.sourceOptions().capabilities("queue");
      return connection.openReceiver("orders", options).receive().message();
    }
  }
}
