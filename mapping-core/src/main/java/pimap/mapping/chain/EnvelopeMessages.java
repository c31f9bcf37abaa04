package pimap.mapping.chain;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.namespace.QName;
import pimap.mapping.format.Input;
import pimap.mapping.format.Limits;
import pimap.mapping.format.XmlOutput;
import pimap.mapping.problem.DataException;
import pimap.mapping.spi.MessageSink;
import pimap.mapping.spi.MessageType;
import pimap.mapping.stream.XmlCopier;
import pimap.mapping.stream.XmlWalk;
import pimap.mapping.tape.Envelope;
import pimap.udf.DynamicConfiguration;

/// Takes the messages out of SAP's `Messages` envelope.
public final class EnvelopeMessages {
  private static final byte[] DECLARATION = XmlOutput.DECLARATION.getBytes(UTF_8);
  private static final Pattern HOLDER = Pattern.compile("Message([1-9]\\d{0,3})");

  private EnvelopeMessages() {}

  /// Gives the sink each message, with a copy of this dynamic configuration.
  public static void split(
      Input envelope, Limits limits, DynamicConfiguration shared, MessageSink sink)
      throws IOException {
    try (var walk = new XmlWalk(envelope, limits)) {
      int position = 0;
      while (walk.next()) {
        if (!walk.isStart()) {
          continue;
        }
        QName name = walk.reader().getName();
        if (walk.depth() == 1 && !name.equals(new QName(Envelope.NAMESPACE, Envelope.ROOT))) {
          throw new DataException(
              walk.location(),
              "the root is %s, not %s in %s".formatted(name, Envelope.ROOT, Envelope.NAMESPACE));
        } else if (walk.depth() == 2) {
          Matcher holder = HOLDER.matcher(name.getLocalPart());
          if (!holder.matches() || Integer.parseInt(holder.group(1)) < position) {
            throw new DataException(
                walk.location(),
                "expected Message%d or a later one, not %s"
                    .formatted(position + 1, name.getLocalPart()));
          }
          position = Integer.parseInt(holder.group(1));
        } else if (walk.depth() == 3) {
          copy(
              walk,
              sink.begin(new MessageType(position, name.getLocalPart(), "application/xml")),
              sink.wantsStandaloneDocuments());
          sink.end(shared.copy());
        }
      }
    }
  }

  private static void copy(XmlWalk walk, OutputStream out, boolean standalone) throws IOException {
    if (standalone) {
      out.write(DECLARATION);
    }
    // Said to be in scope already, so that no message declares the envelope's prefix.
    Map<String, String> around = new HashMap<>(walk.outerScope());
    around
        .entrySet()
        .removeIf(
            prefix -> prefix.getKey().isEmpty() || !prefix.getValue().equals(Envelope.NAMESPACE));
    var copier = new XmlCopier(out);
    copier.element(walk, around);
    copier.flush();
  }
}
