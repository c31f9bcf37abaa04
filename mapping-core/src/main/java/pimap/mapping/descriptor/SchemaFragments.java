package pimap.mapping.descriptor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static javax.xml.XMLConstants.W3C_XML_SCHEMA_NS_URI;
import static javax.xml.XMLConstants.XMLNS_ATTRIBUTE_NS_URI;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;
import org.w3c.dom.ls.DOMImplementationLS;
import org.xml.sax.SAXException;

/// Joins XSD fragments of pimap's namespace into one schema.
public final class SchemaFragments {
  private static final String SETTING_TYPE =
      """
      <xs:schema xmlns:xs="http://www.w3.org/2001/XMLSchema"><xs:simpleType name="settingReference">\
      <xs:restriction base="xs:string"><xs:pattern value=".*\\{\\{.+\\}\\}.*"/></xs:restriction>\
      </xs:simpleType></xs:schema>\
      """;

  private SchemaFragments() {}

  /// One XSD for editors, in which any attribute may also hold a `{{setting}}`.
  public static String publish(List<URL> fragments) {
    Document schema = merge(fragments);
    NodeList attributes = schema.getElementsByTagNameNS(W3C_XML_SCHEMA_NS_URI, "attribute");
    for (int i = 0; i < attributes.getLength(); i++) {
      allowSettings((Element) attributes.item(i));
    }
    append(schema, parse(SETTING_TYPE.getBytes(UTF_8)));
    return text(schema);
  }

  static byte[] join(List<URL> fragments) {
    return text(merge(fragments)).getBytes(UTF_8);
  }

  private static void allowSettings(Element attribute) {
    String type = attribute.getAttribute("type");
    Node inline = attribute.getElementsByTagNameNS(W3C_XML_SCHEMA_NS_URI, "simpleType").item(0);
    if (inline == null && (type.isEmpty() || type.endsWith(":string"))) {
      return;
    }
    Document schema = attribute.getOwnerDocument();
    Element union = schema.createElementNS(W3C_XML_SCHEMA_NS_URI, "xs:union");
    union.setAttributeNS(XMLNS_ATTRIBUTE_NS_URI, "xmlns:pimap", DescriptorReader.NAMESPACE);
    union.setAttribute("memberTypes", (type + " pimap:settingReference").strip());
    if (inline != null) {
      union.appendChild(inline);
    }
    attribute.removeAttribute("type");
    attribute
        .appendChild(schema.createElementNS(W3C_XML_SCHEMA_NS_URI, "xs:simpleType"))
        .appendChild(union);
  }

  static Document merge(List<URL> fragments) {
    // Several steps may share a fragment. URL.equals would look up host names.
    Map<String, URL> distinct = new LinkedHashMap<>();
    fragments.forEach(fragment -> distinct.putIfAbsent(fragment.toString(), fragment));
    Iterator<URL> each = distinct.values().iterator();
    Document schema = parse(bytes(each.next()));
    each.forEachRemaining(fragment -> append(schema, parse(bytes(fragment))));
    return schema;
  }

  private static void append(Document schema, Document fragment) {
    Element root = schema.getDocumentElement();
    var declarations = fragment.getDocumentElement().getAttributes();
    Node node = fragment.getDocumentElement().getFirstChild();
    for (; node != null; node = node.getNextSibling()) {
      if (node instanceof Element component && "include".equals(component.getLocalName())) {
        continue;
      }
      if (root.appendChild(schema.importNode(node, true)) instanceof Element copy) {
        for (int i = 0; i < declarations.getLength(); i++) {
          Node prefix = declarations.item(i);
          if (XMLNS_ATTRIBUTE_NS_URI.equals(prefix.getNamespaceURI())
              && !root.getAttribute(prefix.getNodeName()).equals(prefix.getNodeValue())) {
            copy.setAttributeNS(
                XMLNS_ATTRIBUTE_NS_URI, prefix.getNodeName(), prefix.getNodeValue());
          }
        }
      }
    }
  }

  private static byte[] bytes(URL fragment) {
    try (InputStream stream = fragment.openStream()) {
      return stream.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Document parse(byte[] fragment) {
    try {
      return DocumentBuilderFactory.newDefaultNSInstance()
          .newDocumentBuilder()
          .parse(new ByteArrayInputStream(fragment));
    } catch (IOException | SAXException | ParserConfigurationException e) {
      throw new IllegalStateException("an XSD fragment is broken: " + e.getMessage(), e);
    }
  }

  private static String text(Document schema) {
    var serializer = ((DOMImplementationLS) schema.getImplementation()).createLSSerializer();
    serializer.getDomConfig().setParameter("xml-declaration", false);
    return serializer.writeToString(schema);
  }
}
