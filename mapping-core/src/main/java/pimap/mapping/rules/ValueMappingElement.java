package pimap.mapping.rules;

import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlValue;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import pimap.mapping.descriptor.Located;
import pimap.mapping.format.DocumentReader.Event;
import pimap.mapping.format.Input;
import pimap.mapping.format.Limits;
import pimap.mapping.format.XmlInput;
import pimap.mapping.function.ValueMappings;
import pimap.mapping.function.ValueMappings.Entry;
import pimap.mapping.problem.DataException;
import pimap.mapping.problem.Location;
import pimap.mapping.problem.Problems;
import pimap.mapping.text.CsvHeader;
import pimap.mapping.text.CsvReader;

/// `<value-mapping>`, with groups of its own, from SAP's `value_mapping.xml` or from a CSV file.
@SuppressWarnings(
    "NullAway.Init") // JAXB sets the fields, and the XSD requires those that are not nullable.
public final class ValueMappingElement extends Located {
  /// How far below a title the column names are looked for.
  private static final int TITLE_ROWS = 10;

  @XmlAttribute @Nullable String source;

  @XmlElement(name = "group")
  List<GroupElement> groups = new ArrayList<>();

  static final class GroupElement {
    @XmlElement(name = "entry")
    List<EntryElement> entries = new ArrayList<>();
  }

  static final class EntryElement {
    @XmlAttribute String agency;
    @XmlAttribute String scheme;

    @XmlAttribute(name = "default")
    boolean isDefault;

    @XmlValue String text = "";
  }

  public void addTo(ValueMappings mappings, Limits limits, Problems problems) {
    for (GroupElement group : groups) {
      mappings.addGroup(
          group.entries.stream()
              .map(entry -> new Entry(entry.agency, entry.scheme, entry.text, entry.isDefault))
              .toList());
    }
    if (source != null) {
      read(resolve(source), location(), mappings, limits, problems);
    }
  }

  /// Adds the groups of an XML or CSV file.
  public static void read(
      Path file, Location usedAt, ValueMappings mappings, Limits limits, Problems problems) {
    boolean isXml = file.toString().toLowerCase(Locale.ROOT).endsWith(".xml");
    DataFile.read(
        file,
        usedAt,
        problems,
        input -> {
          int before = mappings.groupCount();
          if (isXml) {
            readXml(input, limits, mappings);
          } else {
            readCsv(input, limits, mappings);
          }
          if (mappings.groupCount() == before) {
            problems.warning(
                usedAt,
                file.getFileName() + " holds no value mapping, so every look-up in it misses");
          }
        });
  }

  private static void readXml(Input input, Limits limits, ValueMappings mappings) {
    try (var xml = new XmlInput(input, limits)) {
      if (xml.next() != Event.START || !xml.name().equals("vm")) {
        throw new DataException(
            new Location(input.name(), xml.line()),
            "the root is " + xml.name() + ", but that of a value mapping is vm");
      }
      while (nextChild(xml)) {
        List<Entry> group = new ArrayList<>();
        while (nextChild(xml)) {
          group.add(readEntry(xml, new Location(input.name(), xml.line())));
        }
        mappings.addGroup(group);
      }
    }
  }

  private static Entry readEntry(XmlInput xml, Location at) {
    boolean isDefault =
        IntStream.range(0, xml.attributeCount())
            .anyMatch(i ->
                xml.attributeName(i).equals("isDefault") && xml.attributeValue(i).equals("true"));
    Map<String, String> parts = new HashMap<>();
    while (nextChild(xml)) {
      String name = xml.name();
      var text = new StringBuilder();
      for (Event event = xml.next(); event != Event.END; event = xml.next()) {
        if (event == Event.START) {
          throw new DataException(at, name + " holds an element where text belongs");
        }
        text.append(xml.text(), 0, xml.textLength());
      }
      parts.put(name, text.toString());
    }
    String agency = parts.get("agency");
    String scheme = parts.get("schema");
    String value = parts.get("value");
    if (agency == null || scheme == null || value == null) {
      throw new DataException(at, "an entry needs agency, schema and value");
    }
    return new Entry(agency, scheme, value, isDefault);
  }

  private static boolean nextChild(XmlInput xml) {
    return xml.nextTag() == Event.START;
  }

  private static void readCsv(Input input, Limits limits, ValueMappings mappings)
      throws IOException {
    var reader = new CsvReader(input, CsvReader.Options.DEFAULT, limits);
    CsvHeader header = findHeader(reader, input);
    for (CsvReader.Row row = reader.next(); row != null; row = reader.next()) {
      List<String> cells = DataFile.cellsUnder(header, row);
      List<Entry> group = new ArrayList<>();
      for (int i = 0; i < header.names().size(); i++) {
        String column = header.names().get(i);
        int slash = column.lastIndexOf('/');
        if (!cells.get(i).isEmpty()) {
          group.add(
              new Entry(
                  column.substring(0, slash).strip(),
                  column.substring(slash + 1).strip(),
                  cells.get(i),
                  false));
        }
      }
      mappings.addGroup(group);
    }
  }

  private static CsvHeader findHeader(CsvReader reader, Input input) {
    for (int i = 0; i < TITLE_ROWS; i++) {
      CsvHeader header = CsvHeader.find(reader, List.of(), List.of());
      if (header != null
          && header.names().size() > 1
          && header.names().stream().allMatch(name -> name.contains("/"))) {
        return header;
      }
    }
    throw new DataException(
        new Location(input.name(), 1),
        "there is no row of column names, each in the form agency/scheme");
  }
}
