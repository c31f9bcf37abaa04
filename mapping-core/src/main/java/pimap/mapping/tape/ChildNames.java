package pimap.mapping.tape;

import java.util.List;
import org.jspecify.annotations.Nullable;
import pimap.mapping.problem.ValueException;
import pimap.mapping.schema.SchemaNode;

/// Finds a shape's child by the name in a document. This runs for every element that is read.
final class ChildNames {
  private record Entry(String name, String namespace, Shape shape, @Nullable Entry next) {}

  private final Shape owner;
  private final @Nullable Entry[] elements;
  private final @Nullable Entry[] attributes;

  ChildNames(Shape owner, List<Shape> children) {
    this.owner = owner;
    int size = Integer.highestOneBit(children.size() * 4 + 1);
    elements = new Entry[size];
    attributes = new Entry[size];
    for (Shape child : children) {
      SchemaNode node = child.node();
      @Nullable Entry[] table = node.isAttribute() ? attributes : elements;
      int index = node.name().hashCode() & (size - 1);

      table[index] =
          new Entry(node.name().intern(), node.namespace().intern(), child, table[index]);
    }
  }

  /// The child, or null if no rule uses it. A used name in the wrong namespace is an error.
  @Nullable Shape element(String name, String namespace) {
    return find(elements, name, namespace);
  }

  @Nullable Shape attribute(String name, String namespace) {
    return find(attributes, name, namespace);
  }

  @SuppressWarnings("ReferenceEquality") // The parser interns names, so this is the usual case.
  private @Nullable Shape find(@Nullable Entry[] table, String name, String namespace) {
    Entry first = table[name.hashCode() & (table.length - 1)];
    for (Entry entry = first; entry != null; entry = entry.next) {
      if (entry.name == name && entry.namespace == namespace) {
        return entry.shape;
      }
    }
    return first == null ? null : findByText(first, name, namespace);
  }

  private @Nullable Shape findByText(Entry first, String name, String namespace) {
    Entry nearMiss = null;
    for (Entry entry = first; entry != null; entry = entry.next) {
      if (entry.name.equals(name)) {
        if (entry.namespace.equals(namespace)) {
          return entry.shape;
        }
        nearMiss = entry;
      }
    }
    if (nearMiss != null && !isAnotherNode(nearMiss.shape.node(), namespace)) {
      if (nearMiss.shape.ignoresNamespaces()) {
        return nearMiss.shape;
      }
      throw new ValueException(wrongNamespace(nearMiss.shape.node(), namespace));
    }
    return null;
  }

  /// Whether the schema gives the same local name another meaning in that namespace.
  private boolean isAnotherNode(SchemaNode expected, String namespace) {
    SchemaNode parent = owner.node();
    boolean isForeign = !namespace.isEmpty() && !namespace.equals(parent.namespace());
    return (isForeign && (expected.isAttribute() || parent.isOpen()))
        || parent.children().stream()
            .anyMatch(child ->
                child.step().equals(expected.step()) && child.namespace().equals(namespace));
  }

  static String wrongNamespace(SchemaNode expected, String found) {
    return "%s is in %s, but the schema has it in %s"
        .formatted(expected.path(), describe(found), describe(expected.namespace()));
  }

  private static String describe(String namespace) {
    return namespace.isEmpty() ? "no namespace" : "the namespace " + namespace;
  }
}
