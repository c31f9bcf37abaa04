package pimap.importer.xml;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.SequencedMap;
import java.util.TreeMap;
import java.util.function.IntFunction;
import pimap.mapping.format.XmlOutput;

/// An element of a descriptor that is being written.
public final class Tag {
  /// In an attribute's value, a line break that is only layout.
  public static final char BREAK = '\0';

  public static final int LINE_WIDTH = 120;

  private static final String COMMENT = "!";

  private final String name;
  private final SequencedMap<String, IntFunction<String>> attributes = new LinkedHashMap<>();
  private final List<Tag> children = new ArrayList<>();
  private String text = "";
  private String subject = "";
  private boolean isKnownToFail;

  public Tag(String name) {
    this.name = name;
  }

  public static Tag comment(String text) {
    return new Tag(COMMENT).text(text);
  }

  /// The value is taken as it is: `{{` in it does not name a setting.
  public Tag set(String attribute, String value) {
    return setRaw(attribute, literal(value));
  }

  /// The value may name settings.
  public Tag setRaw(String attribute, String value) {
    return setLater(attribute, _ -> value);
  }

  /// The value is made when the tag is written, for the column at which its lines may start.
  public Tag setLater(String attribute, IntFunction<String> value) {
    attributes.put(attribute, value);
    return this;
  }

  public static String literal(String value) {
    return value.replace("{{", "\\{{");
  }

  public Tag text(String content) {
    text = content;
    return this;
  }

  public Tag add(Tag child) {
    children.add(child);
    return this;
  }

  public Tag addAll(Collection<Tag> more) {
    children.addAll(more);
    return this;
  }

  /// A step's name, which stands before its other attributes.
  public Tag label(String name) {
    attributes.putFirst("label", _ -> literal(name));
    return this;
  }

  /// Names the field or step that errors on this tag's lines are about.
  public Tag about(String fieldOrStep) {
    subject = fieldOrStep;
    return this;
  }

  /// Says that the report already explains why this tag does not load.
  public Tag knownToFail() {
    isKnownToFail = true;
    return this;
  }

  public String name() {
    return name;
  }

  public String subject() {
    return subject;
  }

  public boolean isKnownToFail() {
    return isKnownToFail;
  }

  public List<Tag> children() {
    return children;
  }

  /// A document, and the tag that starts on each of its lines.
  public record Written(String text, NavigableMap<Integer, Tag> tags) {}

  public Written write() {
    var lines = new ArrayList<>(List.of(XmlOutput.DECLARATION));
    var tags = new TreeMap<Integer, Tag>();
    write("", lines, tags);
    return new Written(String.join("\n", lines) + "\n", tags);
  }

  private void write(String indent, List<String> lines, Map<Integer, Tag> tags) {
    if (name.equals(COMMENT)) {
      lines.add(
          indent + "<!-- " + text.replaceAll("-(?=-)", "- ").replaceAll("\\s+", " ") + " -->");
      return;
    }
    tags.put(lines.size() + 1, this);
    String inner = indent + "    ";
    var out = new StringBuilder(indent + "<" + name);
    attributes.forEach((attribute, value) -> {
      String written = attribute + "=\"" + escapeAttribute(value.apply(inner.length())) + '"';
      int used = out.length() - out.lastIndexOf("\n");
      int needed = written.contains("\n") ? written.indexOf('\n') : written.length();
      boolean fits =
          used + needed < LINE_WIDTH || out.length() == indent.length() + 1 + name.length();
      out.append(fits ? " " : "\n" + inner).append(written);
    });
    out.append(
        !children.isEmpty() ? ">" : text.isEmpty() ? "/>" : ">" + escape(text) + "</" + name + ">");
    lines.addAll(List.of(out.toString().split("\n", -1)));
    if (!children.isEmpty()) {
      children.forEach(child -> child.write(indent + "  ", lines, tags));
      lines.add(indent + "</" + name + ">");
    }
  }

  private static String escapeAttribute(String value) {
    return escape(value)
        .replace("\"", "&quot;")
        .replace("\n", "&#10;")
        .replace("\t", "&#9;")
        .replace(BREAK, '\n');
  }

  private static String escape(String value) {
    return value
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace("]]>", "]]&gt;")
        .replace("\r", "&#13;");
  }
}
