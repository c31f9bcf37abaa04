package pimap.mapping.tape;

import static java.util.Objects.requireNonNull;

import java.util.IdentityHashMap;
import java.util.Map;
import pimap.mapping.format.DocumentReader;
import pimap.mapping.problem.DataException;
import pimap.mapping.problem.Location;
import pimap.mapping.problem.ValueException;
import pimap.mapping.schema.SchemaNode.ValueType;

/// One source message as rules see it. It reads on only when a rule asks for what is not there yet.
///
/// A node is an address, and 0 is none.
public final class Source {
  private final String name;
  private final DocumentReader reader;
  private final Tape tape;
  private final SubtreeLog log;
  private final TapeLoader loader;
  private final Shape documentShape;

  /// Errors number a record among its siblings, also those whose pages are gone.
  private final Map<Shape, long[]> released = new IdentityHashMap<>(2);

  private long releases;

  public Source(String name, DocumentReader reader, SourceRoots roots, Workspace workspace) {
    this.name = name;
    this.reader = reader;
    documentShape = roots.document();
    tape = new Tape(workspace.newPages());
    log = new SubtreeLog(reader, workspace);
    loader = new TapeLoader(reader, roots, tape, log);
    advance();
  }

  public long document() {
    return loader.document();
  }

  /// The first child of that shape.
  public long first(long parent, Shape child) {
    long node = tape.slot(parent, child.slot);
    return node != 0 ? node : awaitFirst(parent, child);
  }

  private long awaitFirst(long parent, Shape child) {
    Shape parentShape = requireNonNull(child.parent());
    long node = 0;
    while (node == 0 && parentShape.holdsStream && loader.isOpen(parent, parentShape)) {
      advance();
      node = tape.slot(parent, child.slot);
    }
    return node;
  }

  /// The next sibling of the same shape.
  public long next(long node, Shape shape) {
    if (!loader.mayRepeat(shape)) {
      return 0;
    }
    long next = tape.next(node);
    return next == 0 && shape.awaitsSiblings ? awaitNext(node, shape) : next;
  }

  private long awaitNext(long node, Shape shape) {
    Shape parentShape = requireNonNull(shape.parent());
    long next = 0;
    while (next == 0 && loader.isOpen(tape.parent(node), parentShape)) {
      advance();
      next = tape.next(node);
    }
    return next;
  }

  /// As [#next], for the one reader of a streamed record, which is done with it.
  ///
  /// @param number the record's place among its siblings, from 1
  public long nextAndRelease(long record, Shape shape, long number) {
    long parent = tape.parent(record);
    if (!loader.release(record, shape)) {
      return next(record, shape);
    }
    long[] gone = released.computeIfAbsent(shape, _ -> new long[2]);
    gone[0] = parent;
    gone[1] = number;
    releases++;
    return awaitFirst(parent, shape);
  }

  /// A number that changes whenever this shape's addresses may have come to mean other nodes.
  public long generation(Shape shape) {
    for (Shape at = shape; at != null; at = at.parent()) {
      if (at.isStreamed) {
        return releases;
      }
    }
    return 0;
  }

  public long parent(long node) {
    return tape.parent(node);
  }

  public boolean isNil(long node) {
    return tape.isNil(node);
  }

  /// Shows the node's text in `out`, or says that it is nil. A structure's text is empty.
  public boolean text(long node, Shape shape, Bytes out) {
    return shape.isLeaf ? tape.text(node, out) : branchText(node, shape, out);
  }

  private boolean branchText(long node, Shape shape, Bytes out) {
    if (shape.textSlot != 0) {
      return tape.text(tape.slot(node, shape.textSlot), out);
    }
    out.clear();
    if (shape.valueType() == ValueType.MIXED && shape.wholeSlot != 0) {
      subtree(node, shape).text(out);
    }
    return !tape.isNil(node);
  }

  /// The node as it was written, if its shape keeps that.
  public Subtree subtree(long node, Shape shape) {
    return log.at(tape.slot(node, shape.wholeSlot));
  }

  /// Reads the rest, since a message that breaks after its last used node is still broken.
  public void finish() {
    while (loader.isOpen(document(), documentShape)) {
      advance();
    }
  }

  public Location location(long node) {
    return new Location(name, node == 0 ? 0 : tape.line(node));
  }

  /// The node's path, with the position of each step that can repeat. Only errors need it.
  public String path(long node) {
    var path = new StringBuilder();
    appendPath(node, path);
    return path.isEmpty() ? "the message" : path.toString();
  }

  private Shape appendPath(long node, StringBuilder path) {
    if (node == document()) {
      return documentShape;
    }
    long parent = tape.parent(node);
    for (Shape shape : appendPath(parent, path).children()) {
      long[] gone = released.get(shape);
      long number = gone != null && gone[0] == parent ? gone[1] + 1 : 1;
      for (long at = tape.slot(parent, shape.slot); at != 0; at = tape.next(at), number++) {
        if (at == node) {
          path.append('/').append(shape.node().step());
          path.append(number > 1 || shape.repeats() ? "[" + number + "]" : "");
          return shape;
        }
      }
    }
    throw new IllegalStateException("no node is at " + node);
  }

  private void advance() {
    try {
      loader.advance();
    } catch (ValueException e) {
      throw new DataException(new Location(name, reader.line()), e.reason(), e);
    }
  }
}
