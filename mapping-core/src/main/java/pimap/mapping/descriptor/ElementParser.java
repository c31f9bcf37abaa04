package pimap.mapping.descriptor;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.namespace.QName;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import pimap.mapping.format.Input;
import pimap.mapping.format.Limits;
import pimap.mapping.format.XmlCopy;
import pimap.mapping.format.XmlInput;
import pimap.mapping.problem.DataException;
import pimap.mapping.problem.Hints;
import pimap.mapping.problem.Location;
import pimap.mapping.problem.Problems;

/// Reads a descriptor's elements, and puts settings in place of `{{name}}`.
final class ElementParser {
  /// A backslash before the braces keeps them as text.
  private static final Pattern SETTING = Pattern.compile("\\\\\\{\\{|\\{\\{([^{}]+)}}");

  private final Path file;
  private final String fileName;
  private final Settings settings;
  private final Problems problems;
  private int started;

  ElementParser(Path file, Settings settings, Problems problems) {
    this.file = file;
    this.fileName = Location.nameOf(file);
    this.settings = settings;
    this.problems = problems;
  }

  Optional<Element> parse() {
    try (InputStream stream = Drafts.open(file);
        var input = new XmlInput(new Input(fileName, stream), Limits.DEFAULT)) {
      XMLStreamReader reader = input.asStreamReader();
      Element root = null;
      while (reader.hasNext()) {
        if (reader.next() == XMLStreamConstants.START_ELEMENT) {
          root = element(reader, Map.of());
        }
      }
      return Optional.ofNullable(root);
    } catch (DataException e) {
      problems.error(e.location(), e.reason());
    } catch (NoSuchFileException _) {
      problems.error(new Location(fileName, 0), "there is no such file");
    } catch (IOException | UncheckedIOException | XMLStreamException e) {
      problems.error(new Location(fileName, 0), "cannot be read: " + e.getMessage());
    }
    return Optional.empty();
  }

  private Element element(XMLStreamReader reader, Map<String, String> outerPrefixes)
      throws XMLStreamException {
    Map<String, String> declared = XmlCopy.prefixes(reader, Map.of());
    Map<String, String> inScope = new HashMap<>(outerPrefixes);
    inScope.putAll(declared);
    inScope.remove("");
    var location = new Location(fileName, reader.getLocation().getLineNumber());
    var origin = new Located.Origin(file, started++, location, Map.copyOf(inScope));
    var element = new Element(reader.getName(), origin, declared);
    for (int i = 0; i < reader.getAttributeCount(); i++) {
      QName name = reader.getAttributeName(i);
      String value = reader.getAttributeValue(i);
      element.attributes.put(name, withSettings(element, name.getLocalPart(), value));
    }
    while (reader.next() != XMLStreamConstants.END_ELEMENT) {
      if (reader.isStartElement()) {
        element.content.add(element(reader, inScope));
      } else if (reader.isCharacters() || reader.getEventType() == XMLStreamConstants.CDATA) {
        element.content.add(reader.getText());
      }
    }
    return element;
  }

  private String withSettings(Element element, String attribute, String value) {
    if (!value.contains("{{")) {
      return value;
    }
    element.written.put(attribute, value);
    return SETTING
        .matcher(value)
        .replaceAll(match ->
            Matcher.quoteReplacement(
                match.group(1) == null
                    ? "{{"
                    : setting(element, attribute, match.group(1).strip())));
  }

  private String setting(Element element, String attribute, String name) {
    Optional<String> value = settings.get(name);
    if (value.isEmpty()) {
      String hint = Hints.nearest(name, settings.names());
      problems.error(
          element.location(),
          "the setting %s is not set%s"
              .formatted(
                  name, hint.isEmpty() ? "; add it to pimap.properties or use --set" : hint));
      element.faulted.add(attribute);
    }
    return value.orElse("{{" + name + "}}");
  }
}
