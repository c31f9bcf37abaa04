package pimap.mapping.value;

import java.util.List;
import java.util.function.Consumer;
import pimap.mapping.function.Ordering;
import pimap.mapping.function.Value;
import pimap.mapping.tape.Bytes;

/// Makes one byte key of several values, for sorts, groups and indexes.
final class Keys {
  record Part(Expression value, Ordering ordering, boolean isDescending) {}

  private static final class Buffers {
    private final Value value = new Value();
    private final Bytes key = new Bytes();
  }

  private final Part[] parts;
  private final int slot;

  Keys(List<Part> parts, int slot) {
    this.parts = parts.toArray(Part[]::new);
    this.slot = slot;
  }

  /// The key of a node, valid until the next call.
  Bytes of(Frame frame, long node) {
    Buffers buffers = frame.state(slot, _ -> new Buffers());
    long outerFocus = frame.focus;
    frame.focus = node;
    buffers.key.clear();
    appendFrom(0, frame, buffers);
    frame.focus = outerFocus;
    return buffers.key;
  }

  /// Visits one key for each value of the first part, which may have several.
  void forEachOf(Frame frame, long node, Consumer<Bytes> visitor) {
    Buffers buffers = frame.state(slot, _ -> new Buffers());
    var first = new Value();
    long outerFocus = frame.focus;
    frame.focus = node;
    parts[0]
        .value()
        .forEach(
            frame,
            first,
            () -> {
              buffers.key.clear();
              parts[0].ordering().appendKey(first, false, frame.run.zone(), buffers.key);
              appendFrom(1, frame, buffers);
              visitor.accept(buffers.key);
              return true;
            });
    frame.focus = outerFocus;
  }

  private void appendFrom(int first, Frame frame, Buffers buffers) {
    for (int i = first; i < parts.length; i++) {
      Expression.evaluateQuickly(parts[i].value(), frame, buffers.value);
      parts[i]
          .ordering()
          .appendKey(buffers.value, parts[i].isDescending(), frame.run.zone(), buffers.key);
    }
  }
}
