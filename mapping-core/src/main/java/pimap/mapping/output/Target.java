package pimap.mapping.output;

import static java.util.Objects.requireNonNull;

import java.io.OutputStream;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.xml.XMLConstants;
import javax.xml.namespace.QName;
import pimap.mapping.format.DocumentWriter;
import pimap.mapping.format.Label;
import pimap.mapping.schema.SchemaNode;
import pimap.mapping.schema.Structure;
import pimap.mapping.spi.MessageType;

/// One `<target>`: a message type, and the prefixes that its documents use.
public final class Target {
  private final MessageType type;
  private final Structure structure;
  private final long minOccurs;
  private final long maxOccurs;
  private final Map<String, String> chosenPrefixes;
  private final Map<String, String> rootPrefixes = new LinkedHashMap<>();
  private final Map<SchemaNode, Tag> tags = new IdentityHashMap<>();
  private final Set<String> droppedNamespaces;
  private boolean isSealed;

  /// @param chosenPrefixes prefix to namespace, as the descriptor wants them
  public Target(
      MessageType type,
      Structure structure,
      long minOccurs,
      long maxOccurs,
      Map<String, String> chosenPrefixes,
      Set<String> droppedNamespaces) {
    this.droppedNamespaces = droppedNamespaces;
    this.type = type;
    this.structure = structure;
    this.minOccurs = minOccurs;
    this.maxOccurs = maxOccurs;
    this.chosenPrefixes = chosenPrefixes;
    rootPrefixes.putAll(chosenPrefixes);
    rootPrefixes.remove("");
  }

  public MessageType type() {
    return type;
  }

  public Structure structure() {
    return structure;
  }

  public long minOccurs() {
    return minOccurs;
  }

  public long maxOccurs() {
    return maxOccurs;
  }

  public synchronized Tag tag(SchemaNode node) {
    Tag known = tags.get(node);
    if (known == null) {
      SchemaNode parent = node.parent();
      known = newTag(node, parent == null ? Map.of() : tag(parent).localPrefixes());
      tags.put(node, known);
    }
    return known;
  }

  /// Ends compiling. A deep copy can still meet new namespaces, which it declares where it stands.
  public synchronized void seal() {
    isSealed = true;
  }

  /// Prefix to namespace, at an element.
  public Map<String, String> inScope(Tag tag) {
    var scope = new HashMap<>(rootPrefixes);
    scope.putAll(tag.localPrefixes());
    return scope;
  }

  DocumentWriter writer(OutputStream out, boolean isStandalone) {
    return structure.writer(out, rootPrefixes, isStandalone);
  }

  private Tag newTag(SchemaNode node, Map<String, String> outer) {
    String namespace = namespaceOf(node);
    String prefix = prefixOf(node, outer);
    var label = new Label(new QName(namespace, node.name(), prefix));
    boolean needsNone = prefix.equals("xml") || (node.isAttribute() && namespace.isEmpty());
    if (needsNone
        || namespace.equals(outer.getOrDefault(prefix, rootPrefixes.getOrDefault(prefix, "")))) {
      return new Tag(label, outer, null);
    }
    var local = new HashMap<>(outer);
    local.put(prefix, namespace);
    return new Tag(label, local, Label.ofDeclaration(prefix));
  }

  private String namespaceOf(SchemaNode node) {
    return droppedNamespaces.contains(node.namespace()) ? "" : node.namespace();
  }

  private String prefixOf(SchemaNode node, Map<String, String> outer) {
    String namespace = namespaceOf(node);
    if (namespace.isEmpty() || (!node.isAttribute() && namespace.equals(chosenPrefixes.get("")))) {
      return "";
    }
    if (namespace.equals(XMLConstants.XML_NS_URI)) {
      return "xml";
    }
    for (Map<String, String> declared : List.of(rootPrefixes, outer)) {
      for (Map.Entry<String, String> entry : declared.entrySet()) {
        if (entry.getValue().equals(namespace) && !entry.getKey().isEmpty()) {
          return entry.getKey();
        }
      }
    }
    // Two attributes of one element must not declare the same prefix.
    int number =
        isSealed && node.isAttribute()
            ? 1
                + outer.size()
                + rootPrefixes.size()
                + requireNonNull(node.parent()).children().indexOf(node)
            : 0;
    while (rootPrefixes.containsKey("ns" + number) || outer.containsKey("ns" + number)) {
      number++;
    }
    if (!isSealed) {
      rootPrefixes.put("ns" + number, namespace);
    }
    return "ns" + number;
  }
}
