package pimap.importer.iflw.channel;

import java.util.Optional;
import pimap.importer.iflw.bpmn.Diagram;
import pimap.importer.iflw.option.Form;
import pimap.importer.iflw.option.Options;
import pimap.importer.iflw.option.Translation;
import pimap.importer.xml.Tag;

/// What starts a flow, and how that has it run.
public final class Senders {
  private Senders() {}

  /// Adds `<from>` and the quality of service to a `<flow>`.
  ///
  /// @return whether a caller waits for the flow
  public static boolean addTo(Tag descriptor, Diagram.Entrance entrance, Translation flow) {
    Tag from = new Tag("from");
    descriptor.add(from);
    Diagram.Link link = entrance.link();
    Options options =
        link == null
            ? flow.optionsOf(entrance.start())
            : new Options(link.shape(), link.system(), flow);
    Optional<Tag> channel = Optional.empty();
    if (link != null) {
      channel = AdapterKind.translate(options, AdapterKind::sender);
    } else if (entrance.start().is("intermediatetimer")) {
      channel = Optional.of(Schedules.timer(options).about(options.subject()));
    } else {
      options.note(
          "it has no sender channel, so other flows can call it, at an address of your choice");
      channel =
          Optional.of(
              new Tag("direct")
                  .setRaw(
                      "address",
                      flow.parameters().required("", Form.PATH, options.subject() + " address")));
    }
    if (channel.filter(tag -> tag.name().equals("queue")).isPresent()) {
      Links.queueRetries(options, descriptor);
    }
    if (channel.filter(tag -> tag.name().equals("amqp")).isPresent()) {
      options.copyNumber("maxRetries", "", descriptor.set("retries", "0"), "retries");
    }
    if (!options.close().isEmpty()) {
      String folder = "inbox/" + flow.name();
      options.note("to try the flow without it, put messages into " + folder);
      from.add(Tag.comment("In place of a channel that is not supported: " + options.refused()));
      channel = Optional.of(new Tag("file").set("directory", folder));
    }
    from.add(channel.orElseThrow());
    String element = channel.orElseThrow().name();
    // An aggregator keeps messages for later, so they must be stored first.
    boolean waits =
        element.matches("http|soap|idoc|direct")
            && !entrance.process().has("Aggregator")
            && !WebSenders.hidesErrors(options);
    if (waits) {
      descriptor.set("qos", "best-effort");
    } else if (!element.matches("queue|amqp")) {
      descriptor.set("retries", "0");
      if (element.matches("http|soap") && entrance.process().has("Aggregator")) {
        descriptor.set("qos", "exactly-once");
        channel.orElseThrow().set("reply", "false");
      }
    }
    return waits;
  }
}
