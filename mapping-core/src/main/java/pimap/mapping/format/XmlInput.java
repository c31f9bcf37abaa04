package pimap.mapping.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.aalto.UncheckedStreamException;
import com.fasterxml.aalto.in.XmlScanner;
import com.fasterxml.aalto.stax.InputFactoryImpl;
import com.fasterxml.aalto.stax.StreamReaderImpl;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import javax.xml.stream.util.StreamReaderDelegate;
import org.jspecify.annotations.Nullable;
import pimap.mapping.problem.Location;
import pimap.mapping.problem.ValueException;

/// Parses every XML payload. It fetches no DTD, expands no entity and keeps to the limits.
public final class XmlInput implements DocumentReader {
  /// More than the parser reads to get past the XML declaration.
  private static final int DECLARATION_BYTES = 8192;

  private static final XMLInputFactory FACTORY = new InputFactoryImpl();

  static {
    FACTORY.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    FACTORY.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
  }

  private final String name;
  private final Limits limits;
  private final MeteredStream meter;
  private final StreamReaderImpl parser;
  private final XmlScanner scanner;

  public XmlInput(Input input, Limits limits) {
    this.name = input.name();
    this.limits = limits;
    InputStream stream = input.stream();
    meter =
        new MeteredStream(
            stream.markSupported() ? stream : new BufferedInputStream(stream), limits);
    try {
      parser = open(meter, input.charset());
    } catch (XMLStreamException | IOException | ValueException e) {
      throw XmlFaults.translate(e, new Location(name, 1));
    }
    scanner = parser.getScanner();
  }

  /// Aalto reads UTF-8 from the bytes. For other encodings it would replace a bad byte in silence.
  private static StreamReaderImpl open(InputStream bytes, @Nullable Charset declared)
      throws XMLStreamException, IOException {
    Charset charset = declared;
    if (charset == null || charset.equals(UTF_8)) {
      bytes.mark(DECLARATION_BYTES);
      try {
        var parser = (StreamReaderImpl) FACTORY.createXMLStreamReader(bytes);
        if (parser.getEncoding().equals("UTF-8")) {
          return parser;
        }
        charset = declared != null ? declared : Charset.forName(parser.getEncoding());
      } catch (XMLStreamException e) {
        // Text that was decoded earlier can still declare the encoding that it once had.
        if (charset == null) {
          throw e;
        }
      }
      bytes.reset();
    }
    return (StreamReaderImpl)
        FACTORY.createXMLStreamReader(new InputStreamReader(bytes, charset.newDecoder()));
  }

  @Override
  public Event next() {
    while (true) {
      switch (advance(true)) {
        case XMLStreamConstants.START_ELEMENT -> {
          return Event.START;
        }
        case XMLStreamConstants.END_ELEMENT -> {
          return Event.END;
        }
        case XMLStreamConstants.CHARACTERS, XMLStreamConstants.CDATA -> {
          return Event.TEXT;
        }
        case XMLStreamConstants.END_DOCUMENT -> {
          return Event.END_OF_DOCUMENT;
        }
        default -> {}
      }
    }
  }

  @Override
  public Event nextTag() {
    int type = advance(true);
    while (type != XMLStreamConstants.START_ELEMENT && type != XMLStreamConstants.END_ELEMENT) {
      if (type == XMLStreamConstants.END_DOCUMENT) {
        return Event.END_OF_DOCUMENT;
      }
      type = advance(true);
    }
    return type == XMLStreamConstants.START_ELEMENT ? Event.START : Event.END;
  }

  /// @param isDirect whether the StAX view may fall behind, which it needs to know only of the root
  private int advance(boolean isDirect) {
    try {
      int type = isDirect && scanner.getDepth() > 1 ? scanner.nextFromTree() : parser.next();
      if (type == XMLStreamConstants.START_ELEMENT) {
        meter.tagWasRead();
        if (scanner.getDepth() > limits.depth()) {
          throw new ValueException(limits.tooDeep());
        }
      } else if (type == XMLStreamConstants.END_ELEMENT) {
        meter.tagWasRead();
      } else if (type == XMLStreamConstants.ENTITY_REFERENCE) {
        throw new ValueException("the entity &" + name() + "; is not expanded");
      } else if (type == XmlScanner.TOKEN_EOI) {
        throw new XMLStreamException("Unexpected End-of-input inside an element");
      }
      return type;
    } catch (XMLStreamException | UncheckedStreamException | ValueException e) {
      throw fault(e);
    }
  }

  @Override
  public String name() {
    return scanner.getName().getLocalName();
  }

  @Override
  public String namespace() {
    return orEmpty(scanner.getNamespaceURI());
  }

  @Override
  public int attributeCount() {
    return scanner.getAttrCount();
  }

  @Override
  public String attributeName(int index) {
    return scanner.getAttrLocalName(index);
  }

  @Override
  public String attributeNamespace(int index) {
    return orEmpty(scanner.getAttrNsURI(index));
  }

  @Override
  public String attributeValue(int index) {
    return scanner.getAttrValue(index);
  }

  @Override
  public String prefix() {
    return orEmpty(scanner.getName().getPrefix());
  }

  @Override
  public String attributePrefix(int index) {
    return orEmpty(scanner.getAttrPrefix(index));
  }

  @Override
  public String namespaceOf(String prefix) {
    return orEmpty(scanner.getNamespaceURI(prefix));
  }

  @Override
  public char[] text() {
    try {
      return scanner.getTextCharacters();
    } catch (XMLStreamException | ValueException e) {
      throw fault(e);
    }
  }

  /// The parser decodes a text only when asked for it, so its faults can come here.
  @Override
  public int textLength() {
    try {
      int length = scanner.getTextLength();
      if (length > limits.valueBytes()) {
        throw new ValueException(limits.valueTooLong());
      }
      return length;
    } catch (XMLStreamException | ValueException e) {
      throw fault(e);
    }
  }

  @Override
  public int line() {
    return scanner.getCurrentLineNr();
  }

  /// The same document for StAX, with prefixes and comments. Its faults are those of [#next].
  public XMLStreamReader asStreamReader() {
    return new StreamReaderDelegate(parser) {
      @Override
      public int next() {
        int type = advance(false);
        if (type == CHARACTERS || type == CDATA || type == COMMENT) {
          textLength();
        }
        return type;
      }

      @Override
      public int nextTag() throws XMLStreamException {
        int type = next();
        while (type != START_ELEMENT && type != END_ELEMENT) {
          if ((type == CHARACTERS || type == CDATA) && !isWhiteSpace()) {
            throw new XMLStreamException("expected an element, but found text", getLocation());
          }
          type = next();
        }
        return type;
      }
    };
  }

  @Override
  public void close() {
    try {
      parser.close();
    } catch (XMLStreamException e) {
      throw fault(e);
    }
  }

  private RuntimeException fault(Exception e) {
    return XmlFaults.translate(e, new Location(name, line(), scanner.getCurrentColumnNr()));
  }

  private static String orEmpty(@Nullable String text) {
    return text == null ? "" : text;
  }
}
