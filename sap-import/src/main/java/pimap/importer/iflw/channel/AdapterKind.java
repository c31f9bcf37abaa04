package pimap.importer.iflw.channel;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import pimap.importer.iflw.option.Options;
import pimap.importer.xml.Tag;

/// Each of Cloud Integration's adapters, and what it becomes. The manual's table is made of this.
///
/// @param types SAP's `ComponentType`s
public record AdapterKind(
    String title, List<String> types, @Nullable Side sender, @Nullable Side receiver) {
  /// One direction of an adapter.
  public record Side(String element, BiConsumer<Options, Tag> translator) {
    Tag translate(Options options) {
      Tag channel = new Tag(element).about(options.subject());
      translator.accept(options, channel);
      return channel;
    }
  }

  public static final List<AdapterKind> ALL =
      List.of(
          of(
              "HTTPS, HTTP",
              "HTTPS|HTTP",
              new Side("http", WebSenders::http),
              new Side("http", WebReceivers::http)),
          of(
              "SOAP 1.x, SAP RM",
              "SOAP",
              new Side("soap", WebSenders::soap),
              new Side("soap", WebReceivers::soap)),
          of(
              "IDoc",
              "IDOC",
              new Side("idoc", WebSenders::idoc),
              new Side("idoc", WebReceivers::idoc)),
          of("OData V2, V4", "HCIOData", null, new Side("odata", ODataReceivers::odata)),
          of(
              "SuccessFactors (OData)",
              "SuccessFactors",
              null,
              new Side("odata", ODataReceivers::successFactors)),
          of(
              "SFTP",
              "SFTP",
              new Side("file", FileChannels::sender),
              new Side("file", FileChannels::receiver)),
          of("Mail", "Mail", null, new Side("mail", MailReceivers::mail)),
          of(
              "ProcessDirect",
              "ProcessDirect",
              new Side("direct", Links::directSender),
              new Side("direct", Links::directReceiver)),
          of(
              "JMS",
              "JMS",
              new Side("queue", Links::queueSender),
              new Side("queue", Links::queueReceiver)),
          of(
              "AMQP",
              "AMQP",
              new Side("amqp", AmqpChannels::sender),
              new Side("amqp", AmqpChannels::receiver)),
          of("JDBC", "JDBC", null, new Side("jdbc", Links::database)),
          of("AS2, AS4, Ariba, FTP, Kafka, LDAP, RFC, XI and all others", "", null, null));

  /// The channel's translation, or none if the adapter is refused.
  static Optional<Tag> translate(Options options, Function<AdapterKind, @Nullable Side> direction) {
    String type = options.shape().property("ComponentType");
    Optional<Side> side =
        ALL.stream().filter(kind -> kind.types.contains(type)).findFirst().map(direction);
    if (side.isEmpty()) {
      options.refuseAll("the adapter " + type);
    }
    return side.map(known -> known.translate(options));
  }

  private static AdapterKind of(
      String title, String types, @Nullable Side sender, @Nullable Side receiver) {
    return new AdapterKind(title, List.of(types.split("\\|")), sender, receiver);
  }
}
