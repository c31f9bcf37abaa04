package pimap.mapping.tape;

import java.io.ByteArrayOutputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import javax.xml.namespace.QName;
import org.jspecify.annotations.Nullable;
import pimap.mapping.format.DocumentWriter;
import pimap.mapping.format.Label;
import pimap.mapping.format.XmlOutput;

/// A recorded element, read once from its start.
public final class Subtree {
  static final long START = 0;
  static final long ATTRIBUTE = 1;
  static final long PREFIX_IN_VALUE = 2;
  static final long TEXT = 3;
  static final long END = 4;

  private final Pages pages;
  private final Bytes bytes = new Bytes();
  private long address;

  Subtree(Pages pages, long address) {
    this.pages = pages;
    this.address = address;
  }

  /// Puts all the text in it, at any depth, into `out`, and says whether it has child elements.
  public boolean text(Bytes out) {
    out.clear();
    readKind();
    readName();
    return skipContent(out);
  }

  /// The element with all that is in it, and no declaration.
  public byte[] asXml() {
    var out = new ByteArrayOutputStream();
    var writer = new XmlOutput(out, Map.of(), false);
    readKind();
    copyElement(readName(), writer, Map.of());
    writer.finish();
    return out.toByteArray();
  }

  /// Copies its attributes into an element that the writer has just started.
  ///
  /// @param inScope prefix to namespace at that element
  /// @param takesAttribute which of the element's own attributes to copy
  public void copyAttributes(
      DocumentWriter writer, Map<String, String> inScope, Predicate<QName> takesAttribute) {
    readKind();
    readName();
    copyOwnAttributes(writer, new HashMap<>(inScope), takesAttribute);
  }

  /// Copies the chosen child elements and, if asked, the text between them.
  public void copyChildren(
      DocumentWriter writer,
      Map<String, String> inScope,
      Predicate<QName> takesChild,
      boolean withText) {
    readKind();
    readName();
    copyContent(writer, inScope, takesChild, withText);
  }

  private void copyElement(QName name, DocumentWriter writer, Map<String, String> outerScope) {
    var label = new Label(name);
    var scope = new HashMap<>(outerScope);
    writer.start(label);
    declare(name.getPrefix(), name.getNamespaceURI(), writer, scope);
    copyOwnAttributes(writer, scope, _ -> true);
    copyContent(writer, scope, _ -> true, true);
    writer.end(label);
  }

  private void copyOwnAttributes(
      DocumentWriter writer, Map<String, String> scope, Predicate<QName> takes) {
    boolean tookLast = false;
    while (pages.getLong(address) == ATTRIBUTE || pages.getLong(address) == PREFIX_IN_VALUE) {
      if (readKind() == PREFIX_IN_VALUE) {
        String prefix = readString();
        String namespace = readString();
        if (tookLast && !namespace.isEmpty()) {
          declare(prefix, namespace, writer, scope);
        }
        continue;
      }
      QName name = readName();
      String value = readString();
      tookLast = takes.test(name);
      if (tookLast) {
        writer.attribute(new Label(withFreePrefix(name, writer, scope)), value);
      }
    }
  }

  /// Binding a prefix anew could change the meaning of the element's own name.
  private static QName withFreePrefix(
      QName attribute, DocumentWriter writer, Map<String, String> scope) {
    String namespace = attribute.getNamespaceURI();
    String prefix = attribute.getPrefix();
    if (prefix.isEmpty()) {
      return attribute;
    }
    while (!scope.getOrDefault(prefix, namespace).equals(namespace)) {
      prefix += "_";
    }
    declare(prefix, namespace, writer, scope);
    return new QName(namespace, attribute.getLocalPart(), prefix);
  }

  private void copyContent(
      DocumentWriter writer,
      Map<String, String> scope,
      Predicate<QName> takesChild,
      boolean withText) {
    for (long kind = readKind(); kind != END; kind = readKind()) {
      if (kind == START) {
        QName name = readName();
        if (takesChild.test(name)) {
          copyElement(name, writer, scope);
        } else {
          skipContent(null);
        }
      } else {
        readFields(kind);
        if (kind == TEXT && withText) {
          writer.text(bytes.array(), bytes.offset(), bytes.length());
        }
      }
    }
  }

  private boolean skipContent(@Nullable Bytes text) {
    boolean hasElements = false;
    for (int open = 1; open > 0; ) {
      long kind = readKind();
      readFields(kind);
      if (kind == START) {
        open++;
        hasElements = true;
      } else if (kind == END) {
        open--;
      } else if (kind == TEXT && text != null) {
        text.append(bytes);
      }
    }
    return hasElements;
  }

  private static void declare(
      String prefix, String namespace, DocumentWriter writer, Map<String, String> scope) {
    if (!prefix.equals("xml") && !scope.getOrDefault(prefix, "").equals(namespace)) {
      scope.put(prefix, namespace);
      writer.attribute(Label.ofDeclaration(prefix), namespace);
    }
  }

  private long readKind() {
    address += 8;
    return pages.getLong(address - 8);
  }

  /// Reads past an event's fields, and leaves the last in `bytes`.
  private void readFields(long kind) {
    int count =
        kind == START
            ? 3
            : kind == ATTRIBUTE ? 4 : kind == PREFIX_IN_VALUE ? 2 : kind == TEXT ? 1 : 0;
    for (int i = 0; i < count; i++) {
      address = pages.readBytes(address, bytes);
    }
  }

  private QName readName() {
    return new QName(readString(), readString(), readString());
  }

  private String readString() {
    address = pages.readBytes(address, bytes);
    return bytes.toString();
  }
}
