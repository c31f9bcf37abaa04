package pimap.benchmarks.peers;

import com.fasterxml.aalto.stax.InputFactoryImpl;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/// Decodes the text after each start tag, and does nothing else: what no mapping on Aalto can beat.
final class OnlyParsing implements Mapper {
  private final XMLInputFactory inputs = new InputFactoryImpl();

  @Override
  public void map(InputStream in, OutputStream out) throws XMLStreamException, IOException {
    XMLStreamReader reader = inputs.createXMLStreamReader(in);
    int characters = 0;
    for (int previous = 0; reader.hasNext(); previous = reader.getEventType()) {
      if (reader.next() == XMLStreamConstants.CHARACTERS
          && previous != XMLStreamConstants.END_ELEMENT) {
        characters += reader.getTextLength();
      }
    }
    reader.close();
    out.write(characters);
  }
}
