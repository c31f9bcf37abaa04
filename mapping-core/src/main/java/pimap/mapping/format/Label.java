package pimap.mapping.format;

import javax.xml.XMLConstants;
import javax.xml.namespace.QName;

/// The name of an element or attribute, encoded once so that it can be written many times.
public final class Label {
  private final QName name;
  final Markup attributeStart;
  final Markup startTag;
  final Markup endTag;

  public Label(QName name) {
    this.name = name;
    String prefix = name.getPrefix();
    String written = prefix.isEmpty() ? name.getLocalPart() : prefix + ":" + name.getLocalPart();
    attributeStart = Markup.of(" " + written + "=\"");
    startTag = Markup.of("<" + written + ">");
    endTag = Markup.of("</" + written + ">");
  }

  /// The attribute that declares a prefix or, for an empty one, the default namespace.
  public static Label ofDeclaration(String prefix) {
    String namespace = XMLConstants.XMLNS_ATTRIBUTE_NS_URI;
    return new Label(
        prefix.isEmpty() ? new QName(namespace, "xmlns") : new QName(namespace, prefix, "xmlns"));
  }

  public QName name() {
    return name;
  }
}
