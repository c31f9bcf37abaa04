package pimap.mapping.tape;

import java.util.Arrays;
import javax.xml.XMLConstants;
import org.jspecify.annotations.Nullable;
import pimap.mapping.format.DocumentReader;
import pimap.mapping.format.DocumentReader.Event;
import pimap.mapping.problem.ValueException;

/// Puts the nodes in use on the tape, in one pass that can pause after each streamed record.
final class TapeLoader {
  private final Tape tape;
  private final RootFinder roots;
  private final SubtreeLog log;
  private final boolean isStrict;
  private DocumentReader reader;

  private Shape[] openShapes = new Shape[8];
  private long[] openNodes = new long[8];

  /// For each open node and slot, the latest child. It counts only where the slot is filled.
  private long[] lastChildren = new long[32];

  /// Where in [#lastChildren] each open node has its slots.
  private int[] firstSlots = new int[8];

  private int depth;
  private boolean isFinished;
  private boolean hasForbiddenRepeats;
  private long pausedAfter;
  private long logStartOfRecord;

  TapeLoader(DocumentReader reader, SourceRoots sources, Tape tape, SubtreeLog log) {
    this.reader = reader;
    this.tape = tape;
    this.log = log;
    roots = new RootFinder(sources);
    isStrict = sources.isStrict();
    open(sources.document(), tape.addBranch(sources.document(), 0, 1, false));
  }

  long document() {
    return openNodes[0];
  }

  /// Whether a node of this shape can have been followed by another.
  boolean mayRepeat(Shape shape) {
    return shape.repeats() || hasForbiddenRepeats;
  }

  boolean isOpen(long node, Shape shape) {
    return !isFinished && shape.depth <= depth && openNodes[shape.depth] == node;
  }

  /// Reads to the end of the next streamed record, or of the document.
  void advance() {
    pausedAfter = 0;
    while (pausedAfter == 0 && !isFinished) {
      Event event = reader.nextTag();
      if (event == Event.START) {
        start();
      } else if (event == Event.END) {
        end();
      } else {
        roots.endOfDocument();
        isFinished = true;
      }
    }
  }

  /// Frees the record and cuts off those before it, unless something was read after it.
  boolean release(long record, Shape shape) {
    if (record != pausedAfter) {
      return false;
    }
    tape.setSlot(openNodes[depth], shape.slot, 0);
    tape.truncate(record);
    log.truncate(logStartOfRecord);
    pausedAfter = 0;
    return true;
  }

  private void start() {
    Shape shape =
        depth == 0
            ? roots.start(reader.name(), reader.namespace())
            : openShapes[depth].childNames().element(reader.name(), reader.namespace());
    if (shape == null) {
      if (depth > 0) {
        reader.skipElement();
      }
      return;
    }
    ChildNames names = shape.childNames();
    long parent = openNodes[depth];
    boolean hasAttributes = reader.attributeCount() > 0;
    boolean isNil = hasAttributes && isNil();
    if (shape.isLeaf) {
      link(shape, readText(shape, parent, isNil));
    } else {
      startBranch(shape, parent, isNil, hasAttributes ? names : null);
    }
  }

  private void startBranch(
      Shape shape, long parent, boolean isNil, @Nullable ChildNames attributes) {
    long node = tape.addBranch(shape, parent, reader.line(), isNil);
    link(shape, node);
    if (shape.isStreamed) {
      logStartOfRecord = log.end();
    }
    depth++;
    open(shape, node);
    if (shape.wholeSlot != 0) {
      reader = log.record(reader);
      tape.setSlot(node, shape.wholeSlot, log.latestStart());
    }
    if (attributes != null) {
      readAttributes(attributes, node);
    }
    if (shape.textSlot != 0) {
      tape.setSlot(node, shape.textSlot, readText(shape, node, isNil));
      end();
    }
  }

  private void end() {
    if (depth == 0) {
      roots.end();
      return;
    }
    Shape shape = openShapes[depth];
    if (shape.wholeSlot != 0) {
      reader = log.stopIfDone();
    }
    if (shape.isStreamed) {
      pausedAfter = openNodes[depth];
    }
    depth--;
  }

  private void open(Shape shape, long node) {
    if (depth == openNodes.length) {
      openShapes = Arrays.copyOf(openShapes, depth * 2);
      openNodes = Arrays.copyOf(openNodes, depth * 2);
      firstSlots = Arrays.copyOf(firstSlots, depth * 2);
    }
    openShapes[depth] = shape;
    openNodes[depth] = node;
    firstSlots[depth] =
        depth == 0 ? 0 : firstSlots[depth - 1] + openShapes[depth - 1].blockSize / 8;
    int needed = firstSlots[depth] + shape.blockSize / 8;
    if (lastChildren.length < needed) {
      lastChildren = Arrays.copyOf(lastChildren, needed * 2);
    }
  }

  private void link(Shape shape, long node) {
    long parent = openNodes[depth];
    int last = firstSlots[depth] + (shape.slot >> 3);
    if (!tape.fillSlot(parent, shape.slot, node)) {
      if (shape.isSoleChild) {
        throw new ValueException(shape.path() + " occurs a second time, but the schema allows one");
      }
      hasForbiddenRepeats |= !shape.repeats();
      tape.setNext(lastChildren[last], node);
    }
    lastChildren[last] = node;
  }

  private long readText(Shape shape, long parent, boolean isNil) {
    int line = reader.line();
    long leaf = tape.startLeaf();
    for (Event event = reader.next(); event != Event.END; event = reader.next()) {
      if (event == Event.TEXT) {
        int length = reader.textLength();
        tape.addText(reader.text(), length);
      } else if (isStrict) {
        throw new ValueException(
            shape.path()
                + " holds the element "
                + reader.name()
                + ", but the schema allows only text there");
      } else {
        reader.skipElement();
      }
    }
    tape.endLeaf(leaf, parent, line, isNil);
    return leaf;
  }

  private void readAttributes(ChildNames names, long element) {
    for (int i = 0; i < reader.attributeCount(); i++) {
      Shape shape = names.attribute(reader.attributeName(i), reader.attributeNamespace(i));
      if (shape != null) {
        long leaf = tape.startLeaf();
        tape.addText(reader.attributeValue(i));
        tape.endLeaf(leaf, element, reader.line(), false);
        tape.setSlot(element, shape.slot, leaf);
      }
    }
  }

  private boolean isNil() {
    for (int i = 0; i < reader.attributeCount(); i++) {
      if (reader.attributeName(i).equals("nil")
          && reader.attributeNamespace(i).equals(XMLConstants.W3C_XML_SCHEMA_INSTANCE_NS_URI)) {
        String value = reader.attributeValue(i).strip();
        return value.equals("true") || value.equals("1");
      }
    }
    return false;
  }
}
