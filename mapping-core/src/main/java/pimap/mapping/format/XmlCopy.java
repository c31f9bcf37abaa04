package pimap.mapping.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/// Copies XML as it is written, with its prefixes and comments.
public final class XmlCopy {
  private XmlCopy() {}

  /// Copies the element that has just started.
  ///
  /// @param inherited the prefixes that its ancestors declare
  public static void element(XMLStreamReader in, Map<String, String> inherited, XmlOutput out) {
    Deque<Label> open = new ArrayDeque<>();
    try {
      for (int event = in.getEventType(); ; event = in.next()) {
        switch (event) {
          case XMLStreamConstants.START_ELEMENT ->
              open.push(start(in, open.isEmpty() ? inherited : Map.of(), out));
          case XMLStreamConstants.END_ELEMENT -> out.end(open.pop());
          case XMLStreamConstants.CHARACTERS, XMLStreamConstants.CDATA -> out.text(in.getText());
          case XMLStreamConstants.COMMENT -> markup("<!--" + in.getText() + "-->", out);
          case XMLStreamConstants.PROCESSING_INSTRUCTION ->
              markup("<?" + in.getPITarget() + " " + in.getPIData() + "?>", out);
          default -> {}
        }
        if (open.isEmpty()) {
          return;
        }
      }
    } catch (XMLStreamException e) {
      throw new IllegalStateException("XmlInput reports its faults unchecked", e);
    }
  }

  /// These prefixes, and those that the element which has just started declares.
  public static Map<String, String> prefixes(XMLStreamReader in, Map<String, String> inherited) {
    Map<String, String> prefixes = new LinkedHashMap<>(inherited);
    for (int i = 0; i < in.getNamespaceCount(); i++) {
      prefixes.put(
          Objects.requireNonNullElse(in.getNamespacePrefix(i), ""),
          Objects.requireNonNullElse(in.getNamespaceURI(i), ""));
    }
    return prefixes;
  }

  private static Label start(XMLStreamReader in, Map<String, String> inherited, XmlOutput out) {
    var label = new Label(in.getName());
    out.start(label);
    prefixes(in, inherited).forEach(out::namespace);
    for (int i = 0; i < in.getAttributeCount(); i++) {
      out.attribute(new Label(in.getAttributeName(i)), in.getAttributeValue(i));
    }
    return label;
  }

  private static void markup(String xml, XmlOutput out) {
    byte[] bytes = xml.getBytes(UTF_8);
    out.markup(bytes, 0, bytes.length);
  }
}
