package pimap.flow.step.call;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import pimap.flow.message.Body;
import pimap.flow.message.BodyWriter;
import pimap.flow.step.xpath.Payload;
import pimap.flow.step.xpath.XPath;
import pimap.mapping.format.Limits;
import pimap.mapping.format.XmlOutput;
import pimap.mapping.problem.DataException;
import pimap.mapping.stream.Selector;
import pimap.mapping.stream.XmlCopier;
import pimap.mapping.stream.XmlWalk;

/// Copies each element of a look-up into the records that have its key, directly after that key.
///
/// The look-up is held in memory, and the original streams.
record KeyedMerge(Side original, Side lookup, Limits limits) {
  /// Records, and the path from one of them to its key.
  record Side(XPath records, List<String> key) {}

  /// Learns of a key, when its end tag has been copied.
  @FunctionalInterface
  private interface KeyListener {
    void found(String key) throws IOException;
  }

  Body merge(Payload message, Payload reply) throws IOException {
    Map<String, List<byte[]>> index = reply.isEmpty() ? Map.of() : index(reply);
    var out = new BodyWriter();
    out.write(XmlOutput.DECLARATION.getBytes(UTF_8));
    var copy = new XmlCopier(out);
    Selector selector = original.records().elements(message);
    try (XmlWalk walk = message.walk()) {
      while (walk.next()) {
        if (walk.isStart() && selector.picks(walk)) {
          copyRecord(
              walk,
              copy,
              walk.outerScope(),
              original.key(),
              key -> insert(index.getOrDefault(key, List.of()), copy, walk.outerScope()));
        } else {
          copy.event(walk);
        }
      }
    }
    copy.flush();
    return out.toBody().withCharset(UTF_8).withMediaType("application/xml");
  }

  private Map<String, List<byte[]>> index(Payload reply) throws IOException {
    Map<String, List<byte[]>> index = new HashMap<>();
    var record = new ByteArrayOutputStream();
    var copy = new XmlCopier(record);
    Selector selector = lookup.records().elements(reply);
    long held = 0;
    try (XmlWalk walk = reply.walk()) {
      while (walk.next()) {
        if (walk.isStart() && selector.picks(walk)) {
          Set<String> keys = new HashSet<>();
          copyRecord(walk, copy, Map.of(), lookup.key(), keys::add);
          copy.flush();
          byte[] xml = record.toByteArray();
          record.reset();
          keys.remove("");
          keys.forEach(key -> index.computeIfAbsent(key, _ -> new ArrayList<>(1)).add(xml));
          held += xml.length;
          if (held > limits.valueBytes()) {
            throw new DataException(
                walk.location(), "a look-up is held in memory, and " + limits.valueTooLong());
          }
        }
      }
    }
    return index;
  }

  private static void copyRecord(
      XmlWalk walk,
      XmlCopier copy,
      Map<String, String> around,
      List<String> key,
      KeyListener listener)
      throws IOException {
    int depth = walk.depth();
    copy.start(walk, around);
    var text = new StringBuilder();
    // How many steps of the key's path the open elements match.
    int matched = 0;
    while (walk.nextWithin(depth)) {
      copy.event(walk);
      int below = walk.depth() - depth;
      if (walk.isStart() && below == matched + 1 && matched < key.size()) {
        matched += key.get(matched).equals(walk.reader().getLocalName()) ? 1 : 0;
        text.setLength(0);
      } else if (walk.isText() && matched == key.size()) {
        text.append(walk.reader().getText());
      } else if (walk.isEnd() && below == matched && matched-- == key.size()) {
        listener.found(text.toString().strip());
      }
    }
    copy.event(walk);
  }

  private void insert(List<byte[]> matches, XmlCopier copy, Map<String, String> around)
      throws IOException {
    for (byte[] xml : matches) {
      try (var walk = new XmlWalk(Body.of(xml).input(), limits)) {
        walk.next();
        copy.element(walk, around);
      }
    }
  }
}
