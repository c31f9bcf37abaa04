package pimap.mapping.testing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import javax.xml.XMLConstants;
import pimap.mapping.format.DocumentReader;
import pimap.mapping.format.Input;
import pimap.mapping.format.JsonText;
import pimap.mapping.format.Limits;
import pimap.mapping.format.XmlInput;
import pimap.mapping.problem.DataException;
import pimap.mapping.problem.Location;
import pimap.mapping.schema.json.JsonNames;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/// What matters of an XML or JSON message when it is compared with another.
///
/// @param step its name in a path
/// @param value its text as it is shown, in quotes if it is a string; empty for a structure
record Tree(String step, String namespace, String value, List<Tree> children) {

  /// Leaves out the declaration, prefixes, comments, the order of attributes, and blanks between
  /// elements.
  static Tree ofXml(Input input) {
    try (var xml = new XmlInput(input, Limits.DEFAULT)) {
      xml.next();
      Tree root = element(xml);
      xml.next();
      return root;
    }
  }

  /// Leaves out the order of keys and the spelling of numbers.
  static Tree ofJson(Input input) {
    try (JsonParser json = JsonText.parser(input, Limits.DEFAULT)) {
      try {
        json.nextToken();
        Tree root = value(JsonNames.ROOT, json);
        if (json.nextToken() != null) {
          throw new DataException(new Location(input.name(), 0), "has more than one JSON value");
        }
        return root;
      } catch (JacksonException e) {
        throw JsonText.failure(e, input, json, Limits.DEFAULT);
      }
    }
  }

  private static Tree element(XmlInput xml) {
    String name = xml.name();
    String namespace = xml.namespace();
    List<Tree> children = new ArrayList<>();
    for (int i = 0; i < xml.attributeCount(); i++) {
      String attributeNamespace = xml.attributeNamespace(i);
      String value = xml.attributeValue(i);
      if (attributeNamespace.equals(XMLConstants.W3C_XML_SCHEMA_INSTANCE_NS_URI)) {
        value = value.substring(value.indexOf(':') + 1);
      }
      children.add(
          new Tree("@" + xml.attributeName(i), attributeNamespace, quoted(value), List.of()));
    }
    children.sort(Comparator.comparing(Tree::step).thenComparing(Tree::namespace));
    int attributeCount = children.size();
    var text = new StringBuilder();
    for (var event = xml.next(); event != DocumentReader.Event.END; event = xml.next()) {
      if (event == DocumentReader.Event.TEXT) {
        text.append(xml.text(), 0, xml.textLength());
        continue;
      }
      addText(text, children);
      children.add(element(xml));
    }
    if (children.size() == attributeCount) {
      return new Tree(name, namespace, text.isEmpty() ? "" : quoted(text.toString()), children);
    }
    addText(text, children);
    return new Tree(name, namespace, "", children);
  }

  private static void addText(StringBuilder text, List<Tree> children) {
    if (!text.toString().isBlank()) {
      children.add(new Tree("text()", "", quoted(text.toString()), List.of()));
    }
    text.setLength(0);
  }

  private static Tree value(String step, JsonParser json) {
    JsonToken token = json.currentToken();
    List<Tree> children = new ArrayList<>();
    if (token == JsonToken.START_OBJECT) {
      while (json.nextToken() == JsonToken.PROPERTY_NAME) {
        String key = json.currentName();
        json.nextToken();
        children.add(value(key, json));
      }
      children.sort(Comparator.comparing(Tree::step));
      return new Tree(step, "", "an object", children);
    }
    if (token == JsonToken.START_ARRAY) {
      while (json.nextToken() != JsonToken.END_ARRAY) {
        children.add(value(JsonNames.ITEM, json));
      }
      return new Tree(step, "", "an array", children);
    }
    String shown =
        token.isNumeric()
            ? json.getDecimalValue().stripTrailingZeros().toPlainString()
            : token == JsonToken.VALUE_STRING ? quoted(json.getString()) : json.getString();
    return new Tree(step, "", shown, children);
  }

  private static String quoted(String text) {
    return '"' + text + '"';
  }
}
