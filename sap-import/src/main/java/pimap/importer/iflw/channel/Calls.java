package pimap.importer.iflw.channel;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pimap.importer.export.FileNames;
import pimap.importer.iflw.bpmn.Diagram;
import pimap.importer.iflw.option.Options;
import pimap.importer.iflw.option.Translation;
import pimap.importer.xml.Tag;

/// The steps that use a receiver channel.
public final class Calls {
  private Calls() {}

  /// @param takesReply whether the receiver's answer, if it gives one, becomes the body
  public static List<Tag> of(Options step, boolean takesReply) {
    return linkOf(step).map(link -> call(link, step.flow(), takesReply)).orElse(List.of());
  }

  public static List<Tag> call(Diagram.Link link, Translation flow, boolean takesReply) {
    var options = new Options(link.shape(), link.system(), flow);
    Optional<Tag> translated = AdapterKind.translate(options, AdapterKind::receiver);
    List<Tag> refusals = options.close();
    String element = translated.map(Tag::name).orElse("");
    // Mail and AMQP are called, so that the message has gone before the next step, as in SAP.
    boolean answers = !element.matches("file|queue");
    Tag step = new Tag(answers ? "call" : "to");
    if (answers && (!takesReply || element.matches("mail|amqp"))) {
      step.set("reply", "ignore");
    }
    if (refusals.isEmpty()) {
      step.add(translated.orElseThrow());
      return element.equals("file")
          ? Stream.concat(FileChannels.naming(options).stream(), Stream.of(step)).toList()
          : List.of(step);
    }
    String file = "replies/" + FileNames.safe(flow.name() + "-" + link.system()) + ".txt";
    options.note("to try the flow without it, put its reply into " + file);
    step.add(Tag.comment("In place of a channel that is not supported: " + options.refused()));
    translated.ifPresent(
        channel -> step.add(Tag.comment(channel.write().text().replaceFirst("^<\\?.*?\\?>", ""))));
    return List.of(step.add(new Tag("replies").set("file", "../" + file).knownToFail()));
  }

  public static List<Tag> poll(Options step) {
    Tag poll =
        new Tag("poll-enrich")
            .set(
                "by",
                step.choice(
                    "aggregationAlgorithm",
                    "replace",
                    "UseLatest=replace",
                    "sap-pi-multi-mapping=combine",
                    "concatenate-strategy=concatenate"))
            .set("if-missing", step.flag("stopOnNoMsgFound", false) ? "fail" : "continue");
    var steps = new ArrayList<Tag>();
    linkOf(step)
        .ifPresent(link -> {
          var options = new Options(link.shape(), link.system(), step.flow());
          if (link.shape().property("ComponentType").endsWith("SFTP")) {
            FileChannels.reading(options, poll);
          } else {
            options.refuseAll("the adapter " + link.shape().property("ComponentType"));
          }
          steps.addAll(options.close());
        });
    steps.add(steps.isEmpty() ? poll : poll.knownToFail());
    return steps;
  }

  private static Optional<Diagram.Link> linkOf(Options step) {
    List<Diagram.Link> links = step.flow().diagram().linksOf(step.shape());
    if (links.size() != 1) {
      step.refuse("it has " + links.size() + " channels, and needs one");
    }
    return links.stream().findFirst();
  }
}
