package pimap.mapping.stream;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import pimap.mapping.format.Input;
import pimap.mapping.format.Limits;
import pimap.mapping.format.XmlCopy;
import pimap.mapping.format.XmlInput;
import pimap.mapping.problem.DataException;
import pimap.mapping.problem.Location;

/// Walks a document, and knows the depth and the namespaces in scope.
public final class XmlWalk implements AutoCloseable {
  private final XmlInput input;
  private final String name;
  private final XMLStreamReader reader;
  private final List<Map<String, String>> outerScopes = new ArrayList<>();
  private Map<String, String> scope = Map.of();
  private int event = XMLStreamConstants.START_DOCUMENT;

  public XmlWalk(Input input, Limits limits) {
    this.input = new XmlInput(input, limits);
    this.name = input.name();
    this.reader = this.input.asStreamReader();
  }

  /// Moves to the next event, and tells whether the document has one.
  public boolean next() {
    if (isEnd()) {
      scope = outerScopes.removeLast();
    }
    try {
      event = reader.next();
    } catch (XMLStreamException e) {
      throw new DataException(location(), String.valueOf(e.getMessage()), e);
    }
    if (isStart()) {
      outerScopes.add(scope);
      if (reader.getNamespaceCount() > 0) {
        scope = XmlCopy.prefixes(reader, scope);
      }
    }
    return event != XMLStreamConstants.END_DOCUMENT;
  }

  /// Moves to the next event within the element at that depth, and is false at its end tag.
  public boolean nextWithin(int depth) {
    return next() && !(isEnd() && depth() == depth);
  }

  /// Moves from a start tag to its end tag, and decodes none of the text between them.
  public void skipElement() {
    input.skipElement();
    event = XMLStreamConstants.END_ELEMENT;
  }

  public boolean isStart() {
    return event == XMLStreamConstants.START_ELEMENT;
  }

  public boolean isEnd() {
    return event == XMLStreamConstants.END_ELEMENT;
  }

  public boolean isText() {
    return event == XMLStreamConstants.CHARACTERS || event == XMLStreamConstants.CDATA;
  }

  /// The number of open elements, counting the one whose start or end tag is in hand.
  public int depth() {
    return outerScopes.size();
  }

  /// The event in hand. Only [#next] may move it.
  public XMLStreamReader reader() {
    return reader;
  }

  /// Prefix to namespace, within the innermost open element. The default has the empty prefix.
  public Map<String, String> scope() {
    return scope;
  }

  /// The same, around that element.
  public Map<String, String> outerScope() {
    return outerScopes.getLast();
  }

  public Location location() {
    return new Location(name, input.line());
  }

  @Override
  public void close() {
    input.close();
  }
}
