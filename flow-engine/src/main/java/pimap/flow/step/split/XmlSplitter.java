package pimap.flow.step.split;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Map;
import pimap.flow.message.BodyWriter;
import pimap.flow.message.Scope;
import pimap.flow.step.xpath.Payload;
import pimap.flow.step.xpath.XPath;
import pimap.mapping.format.Limits;
import pimap.mapping.format.XmlOutput;
import pimap.mapping.stream.Selector;
import pimap.mapping.stream.XmlCopier;
import pimap.mapping.stream.XmlWalk;

/// Splits at the elements that an XPath selects.
record XmlSplitter(XPath path, Keep keep, Limits limits) implements Splitter {
  static final byte[] DECLARATION = XmlOutput.DECLARATION.getBytes(UTF_8);

  /// What a part holds beside its own elements.
  enum Keep {
    EVERYTHING,
    PRECEDING,
    NOTHING
  }

  @Override
  public void split(Scope scope, int group, Sink sink) throws IOException {
    var payload = new Payload(scope, limits);
    if (payload.isEmpty()) {
      return;
    }
    Selector selector = path.selector(payload);
    if (selector == null) {
      var values = new TextParts(group, "\n", sink);
      for (String value : path.strings(payload)) {
        values.add(value);
      }
      values.finish();
      return;
    }
    var envelope = new Envelope(limits, path.location());
    try (XmlWalk walk = payload.walk()) {
      if (keep == Keep.EVERYTHING) {
        new Branches(envelope).read(walk, selector).write(group, sink);
      } else {
        splitAsItComes(walk, selector, envelope, group, sink);
      }
    }
  }

  private void splitAsItComes(XmlWalk walk, Selector selector, Envelope head, int group, Sink sink)
      throws IOException {
    var copy = new XmlCopier(head);
    head.write(DECLARATION);
    byte[] tail = null;
    Map<String, String> around = Map.of();
    var part = new BodyWriter();
    int count = 0;
    while (walk.next()) {
      if (!walk.isStart() || !selector.picks(walk)) {
        if (tail == null && keep == Keep.PRECEDING) {
          copy.event(walk);
        }
        continue;
      }
      if (count++ == 0) {
        copy.redirect(part);
        head.writeTo(part);
      }
      if (tail == null) {
        tail = copy.endTags();
        around = keep == Keep.PRECEDING ? walk.outerScope() : Map.of();
      }
      copy.element(walk, around);
      if (count == group) {
        copy.flush();
        part.write(tail);
        sink.accept(Part.ofXml(part));
        part = new BodyWriter();
        count = 0;
      }
    }
    if (count > 0) {
      copy.flush();
      part.write(tail);
      sink.accept(Part.ofXml(part));
    }
  }
}
