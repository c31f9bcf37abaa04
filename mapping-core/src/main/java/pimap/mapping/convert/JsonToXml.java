package pimap.mapping.convert;

import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import javax.xml.namespace.QName;
import org.jspecify.annotations.Nullable;
import pimap.mapping.format.Label;
import pimap.mapping.format.Limits;
import pimap.mapping.format.XmlOutput;
import pimap.mapping.problem.Hints;
import pimap.mapping.problem.ValueException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/// Turns members into elements, `@name` into an attribute and `$` into text. An array repeats its
/// element.
///
/// @param root the element around the members; null if the document's one member is the root
/// @param namespaces by the prefix that JSON names carry
/// @param isLikeSap whether an array at the top, or a name that XML cannot hold, is an error
public record JsonToXml(
    @Nullable QName root, Map<String, String> namespaces, String prefixSeparator, boolean isLikeSap)
    implements Conversion {
  private static final Label ITEM = new Label(new QName("item"));

  /// Keys can be data, such as ids, and then there is no end to them.
  private static final int MOST_LABELS_KEPT = 10_000;

  @Override
  public void convert(Source source, OutputStream out, Limits limits) throws IOException {
    Map<String, String> prefixes = new LinkedHashMap<>(namespaces);
    Label top =
        root == null
            ? null
            : ConvertedXml.label(root.getNamespaceURI(), root.getLocalPart(), prefixes);
    XmlOutput xml = ConvertedXml.open(out, prefixes);
    JsonTokens.read(source.open(), limits, json -> new Run(json, xml).document(top));
    xml.finish();
  }

  private final class Run {
    private final JsonParser json;
    private final XmlOutput xml;
    private final Map<String, Label> labels = new HashMap<>();

    Run(JsonParser json, XmlOutput xml) {
      this.json = json;
      this.xml = xml;
    }

    void document(@Nullable Label top) {
      if (json.hasToken(JsonToken.START_ARRAY) && top != null && !isLikeSap) {
        xml.start(top);
        member(ITEM);
        xml.end(top);
      } else if (!json.hasToken(JsonToken.START_OBJECT)) {
        throw new ValueException("the document must be an object, or an array with root= set");
      } else if (top != null) {
        value(top);
      } else {
        onlyMember();
      }
    }

    private void onlyMember() {
      String name = json.nextName();
      boolean isOne = name != null && !name.startsWith("@");
      if (name != null && isOne) {
        boolean isArray = json.nextToken() == JsonToken.START_ARRAY;
        isOne = !isArray || json.nextToken() != JsonToken.END_ARRAY;
        if (isOne) {
          value(label(name));
          isOne = !isArray || json.nextToken() == JsonToken.END_ARRAY;
        }
      }
      if (!isOne || json.nextToken() != JsonToken.END_OBJECT) {
        throw new ValueException(
            "XML has one root, so the object must have exactly one member; or name a root with root=");
      }
    }

    private void member(Label label) {
      if (json.hasToken(JsonToken.START_ARRAY)) {
        while (json.nextToken() != JsonToken.END_ARRAY) {
          value(label);
        }
      } else {
        value(label);
      }
    }

    private void value(Label label) {
      JsonToken token = json.currentToken();
      if (token.isScalarValue() && token != JsonToken.VALUE_NULL) {
        ConvertedXml.leaf(xml, label, json.getString());
        return;
      }
      xml.start(label);
      if (token == JsonToken.START_ARRAY) {
        member(label);
      } else if (token == JsonToken.START_OBJECT) {
        members();
      }
      xml.end(label);
    }

    private void members() {
      Set<QName> attributes = new HashSet<>();
      boolean hasContent = false;
      for (String name; (name = json.nextName()) != null; ) {
        JsonToken token = json.nextToken();
        if (name.startsWith("@")) {
          Label label = label(name.substring(1));
          if (hasContent || !token.isScalarValue() || token == JsonToken.VALUE_NULL) {
            throw new ValueException(
                Hints.quote(name)
                    + " is an attribute, so it needs a plain value and must come before the other members");
          }
          if (!attributes.add(label.name()) || name.equals("@xmlns")) {
            throw new ValueException(Hints.quote(name) + " cannot be an attribute here");
          }
          xml.attribute(label, json.getString());
          continue;
        }
        hasContent = true;
        if (name.equals("$") && token.isScalarValue()) {
          xml.text(token == JsonToken.VALUE_NULL ? "" : json.getString());
        } else {
          member(label(name));
        }
      }
    }

    private Label label(String name) {
      if (labels.size() > MOST_LABELS_KEPT) {
        labels.clear();
      }
      return labels.computeIfAbsent(name, _ -> new Label(nameOf(name)));
    }

    private QName nameOf(String name) {
      int end = name.indexOf(prefixSeparator);
      String prefix = end > 0 ? name.substring(0, end) : "";
      String namespace = namespaces.get(prefix);
      String local = namespace == null ? name : name.substring(end + prefixSeparator.length());
      if (isLikeSap && !XmlNames.isValid(local)) {
        throw new ValueException(Hints.quote(name) + " cannot be a name in XML");
      }
      return namespace == null
          ? new QName(XmlNames.mended(local))
          : new QName(namespace, XmlNames.mended(local), prefix);
    }
  }
}
