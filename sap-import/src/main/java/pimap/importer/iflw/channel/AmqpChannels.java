package pimap.importer.iflw.channel;

import pimap.importer.iflw.option.Credentials;
import pimap.importer.iflw.option.Form;
import pimap.importer.iflw.option.Options;
import pimap.importer.xml.Tag;

/// The AMQP sender and receiver.
final class AmqpChannels {
  private AmqpChannels() {}

  static void sender(Options options, Tag amqp) {
    broker(options, amqp);
    amqp.setRaw("queue", options.required("destinationName", Form.TEXT));
    HeaderLists.allowed(options, amqp);
    options.pass("NumberConcurrentProcesses queuePrefetch");
    options.copyFlag("consumeExpiredMessages", false, amqp, "take-expired");
    options.only("deliveryState", "REJECTED", "MODIFIED_FAILED_UNDELIVERABLE");

    options.note(
        "a message leaves the broker once it is stored; if it fails, it waits here to be resent, and goes to no dead letter queue");
    if (!options.flag("disableReplyTo", false)) {
      options.note("nothing is sent to a message's reply-to address unless a receiver names it");
    }
  }

  static void receiver(Options options, Tag amqp) {
    broker(options, amqp);
    amqp.setRaw(
            options.choice("destinationType", "queue", "queue=queue", "topic=topic"),
            options.required("destinationName", Form.TEXT))
        .set("headers", "*")
        .set(
            "durable",
            options.choice(
                "delivery",
                "true",
                "persistent=true",
                "non-persistent=false",
                "nonPersistent=false"));
    String as = options.choice("messageType", "", "automatic=", "text=text", "binary=bytes");
    if (!as.isEmpty()) {
      amqp.set("as", as);
    }
    options.copyNumber("expirationPeriod", "s", amqp, "expire");
    options.only("jmsKeyFormatStrategy", "passthrough");
  }

  private static void broker(Options options, Tag amqp) {
    boolean usesWebSocket = options.shape().property("TransportProtocol").equals("WS");
    String path = options.text("path");
    amqp.setRaw(
        "address",
        (usesWebSocket ? "ws" : "amqp")
            + (options.flag("connectWithTLS", true) ? "s://" : "://")
            + Connections.address(options, "host", Form.HOST)
            + (options.raw("port").isBlank() ? "" : ":" + options.required("port", Form.PORT))
            + (path.isEmpty() || options.resolved("path").startsWith("/") ? "" : "/")
            + path);
    String unset =
        options.raw("authentication").isBlank() ? "" : usesWebSocket ? "OAUTH" : "PASSWORD";
    String way =
        options.choice("authentication", unset, "None=", "SASL=PASSWORD", "Transport_OAuth2=OAUTH");
    options.pass("credentialName");
    if (!way.isEmpty()) {
      options
          .flow()
          .credentials()
          .add(options, "credentialName", Credentials.Way.valueOf(way), amqp);
      Connections.refuseChangingCredential(options, "credentialName");
    }
  }
}
