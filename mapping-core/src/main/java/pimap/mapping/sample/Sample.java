package pimap.mapping.sample;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import javax.xml.XMLConstants;
import javax.xml.namespace.QName;
import pimap.mapping.format.DocumentWriter;
import pimap.mapping.format.Label;
import pimap.mapping.format.Limits;
import pimap.mapping.schema.SchemaNode;
import pimap.mapping.schema.SchemaNode.Branch;
import pimap.mapping.schema.SchemaNode.ValueType;
import pimap.mapping.schema.Structure;

/// Makes up a valid message. It has every field, or with wishes those that are wanted or required.
public final class Sample {
  /// Past this many nodes, what is optional and unwanted is left out: some schemas have millions.
  private static final int GENEROUS_NODES = 3000;

  private static final int DEEPEST_REPEAT = 2;
  private static final int MOST_REPEATS = 12;

  private record Item(SchemaNode node, String text, List<Item> children) {}

  private final SampleWishes wishes;
  private final Map<SchemaNode, Integer> counts = new HashMap<>();
  private final Map<String, String> prefixOfNamespace = new LinkedHashMap<>();
  private int size;
  private int ids;

  private Sample(SampleWishes wishes) {
    this.wishes = wishes;
  }

  /// The message, indented.
  public static String of(Structure structure) {
    return Indentation.of(text(structure, new SampleWishes(), true));
  }

  /// @param standalone false inside an envelope
  static String text(Structure structure, SampleWishes wishes, boolean standalone) {
    var out = new ByteArrayOutputStream();
    var sample = new Sample(wishes);
    Item root = sample.item(structure.root(), 0, 0, 0);
    Map<String, String> prefixes = new LinkedHashMap<>();
    sample.prefixOfNamespace.forEach((namespace, prefix) -> prefixes.put(prefix, namespace));
    prefixes.remove(XMLConstants.XML_NS_PREFIX);
    DocumentWriter writer = structure.writer(out, prefixes, standalone);
    sample.write(root, writer);
    writer.finish();
    return out.toString(UTF_8);
  }

  /// @param position that of the nearest repeated node around it, from 0
  private Item item(SchemaNode node, int depth, int repeatDepth, long position) {
    size++;
    if (!node.namespace().isEmpty()) {
      prefixOfNamespace.computeIfAbsent(
          node.namespace(),
          uri ->
              uri.equals(XMLConstants.XML_NS_URI)
                  ? XMLConstants.XML_NS_PREFIX
                  : "ns" + prefixOfNamespace.size());
    }
    List<Item> children = new ArrayList<>();
    Map<Integer, Integer> chosen = alternatives(node);
    for (SchemaNode child :
        depth < Limits.DEFAULT.depth() ? node.children() : List.<SchemaNode>of()) {
      boolean isChosen =
          child.branches().stream()
              .allMatch(b -> Objects.equals(chosen.get(b.choice()), b.alternative()));
      long count = isChosen ? occurrences(child, repeatDepth) : 0;
      for (long i = 0; i < count; i++) {
        children.add(
            item(child, depth + 1, repeatDepth + (count > 1 ? 1 : 0), count > 1 ? i : position));
      }
    }
    boolean hasText =
        node.valueType() != ValueType.NONE
            && (node.valueType() != ValueType.MIXED || node.children().isEmpty());
    return new Item(node, hasText ? text(node, position) : "", children);
  }

  /// For each choice, the first alternative that is wanted, or else the first that ends.
  private Map<Integer, Integer> alternatives(SchemaNode parent) {
    Map<Integer, Integer> chosen = new HashMap<>();
    List<Predicate<SchemaNode>> preferences =
        List.of(wishes::wants, child -> !isRecursive(child), _ -> true);
    for (Predicate<SchemaNode> preferred : preferences) {
      for (SchemaNode child : parent.children()) {
        for (Branch branch : preferred.test(child) ? child.branches() : List.<Branch>of()) {
          chosen.putIfAbsent(branch.choice(), branch.alternative());
        }
      }
    }
    return chosen;
  }

  private long occurrences(SchemaNode node, int repeatDepth) {
    boolean isWanted =
        wishes.isEmpty() ? size < GENEROUS_NODES && !isRecursive(node) : wishes.wants(node);
    if (!isWanted) {
      return Math.max(node.minOccurs(), isRecursive(node) ? 0 : node.ownMinOccurs());
    }
    long usual = repeatDepth < DEEPEST_REPEAT && size < GENEROUS_NODES ? 2 : 1;
    if (node.maxOccurs() > 1 && size < GENEROUS_NODES) {
      for (SchemaNode child : node.children()) {
        usual = Math.clamp(wishes.qualifiersOf(child).size(), usual, MOST_REPEATS);
      }
    }
    // The members of a repeating group would have to take turns.
    return Math.max(
        Math.max(node.minOccurs(), node.ownMinOccurs()),
        node.repeatingGroup() < 0 ? Math.min(usual, node.maxOccurs()) : 1);
  }

  public static boolean isRecursive(SchemaNode node) {
    for (SchemaNode above = node.parent(); above != null; above = above.parent()) {
      if (above.name().equals(node.name()) && node.valueType() == above.valueType()) {
        return true;
      }
    }
    return false;
  }

  private String text(SchemaNode field, long position) {
    int number = counts.merge(field, 1, Integer::sum);
    List<String> qualifiers = wishes.qualifiersOf(field);
    if (position < qualifiers.size()) {
      return qualifiers.get((int) position);
    }
    List<String> known = wishes.valuesOf(field);
    if (!known.isEmpty()) {
      return known.get((number - 1) % known.size());
    }
    return switch (field.facets().type()) {
      case "ID" -> "id" + ++ids;
      case "IDREF", "IDREFS" -> "id1";
      default -> SampleValues.of(field, number);
    };
  }

  private void write(Item item, DocumentWriter writer) {
    SchemaNode node = item.node();
    var label =
        new Label(
            new QName(
                node.namespace(),
                node.name(),
                prefixOfNamespace.getOrDefault(node.namespace(), "")));
    if (node.isAttribute()) {
      writer.attribute(label, item.text());
      return;
    }
    writer.start(label);
    item.children().forEach(child -> write(child, writer));
    writer.text(item.text());
    writer.end(label);
  }
}
