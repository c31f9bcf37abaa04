package pimap.mapping.rules;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javax.xml.XMLConstants;
import pimap.mapping.problem.Hints;
import pimap.mapping.schema.SchemaNode;
import pimap.mapping.syntax.Mistake;
import pimap.mapping.syntax.Name;

/// Finds schema nodes by the names that rules give them.
public final class Names {
  /// Bounds the search for a name below, since a recursive schema has no end.
  private static final int MOST_SEARCHED = 50_000;

  private final Map<String, String> prefixes;
  private final Map<SchemaNode, Map<String, List<SchemaNode>>> childrenByName =
      new IdentityHashMap<>();

  Names(Map<String, String> prefixes) {
    this.prefixes = prefixes;
  }

  public SchemaNode child(SchemaNode parent, Name name) {
    List<SchemaNode> found = matching(children(parent, name), name);
    if (found.isEmpty()) {
      List<String> steps = parent.children().stream().map(SchemaNode::step).toList();
      throw new Mistake(
          "%s has no %s%s".formatted(parent.path(), name, Hints.nearest(name.toString(), steps)));
    }
    List<SchemaNode> unqualified =
        found.stream().filter(node -> node.namespace().isEmpty()).toList();
    if (found.size() > 1 && unqualified.isEmpty()) {
      throw new Mistake(
          "%s has %s in several namespaces (%s); declare a <namespace> and write its prefix"
              .formatted(
                  parent.path(),
                  name,
                  found.stream().map(SchemaNode::namespace).collect(Collectors.joining(", "))));
    }
    return found.size() == 1 ? found.getFirst() : unqualified.getFirst();
  }

  /// The one place at or below these nodes that has the name.
  SchemaNode descendant(List<SchemaNode> tops, Name name) {
    List<SchemaNode> searched = new ArrayList<>(tops);
    for (int i = 0; i < searched.size() && searched.size() < MOST_SEARCHED; i++) {
      searched.addAll(searched.get(i).children());
    }
    List<SchemaNode> found = matching(searched, name);
    if (found.isEmpty()) {
      throw new Mistake(
          "the schema has no //"
              + name
              + Hints.nearest(
                  name.toString(), searched.stream().map(SchemaNode::step).distinct().toList()));
    }
    if (found.size() > 1) {
      throw new Mistake(
          "//%s can be %s or %s; write the whole path"
              .formatted(name, found.get(0).path(), found.get(1).path()));
    }
    return found.getFirst();
  }

  public boolean matches(SchemaNode node, Name name) {
    return node.name().equals(name.local())
        && node.isAttribute() == name.isAttribute()
        && (name.prefix().isEmpty() || node.namespace().equals(namespaceOf(name.prefix())));
  }

  private List<SchemaNode> matching(List<SchemaNode> nodes, Name name) {
    return nodes.stream().filter(node -> matches(node, name)).toList();
  }

  private List<SchemaNode> children(SchemaNode parent, Name name) {
    return childrenByName
        .computeIfAbsent(
            parent,
            _ -> parent.children().stream().collect(Collectors.groupingBy(SchemaNode::name)))
        .getOrDefault(name.local(), List.of());
  }

  private String namespaceOf(String prefix) {
    String namespace = prefix.equals("xml") ? XMLConstants.XML_NS_URI : prefixes.get(prefix);
    if (namespace == null) {
      throw new Mistake(
          "no <namespace> declares the prefix "
              + prefix
              + "; a name needs none unless it is ambiguous");
    }
    return namespace;
  }
}
