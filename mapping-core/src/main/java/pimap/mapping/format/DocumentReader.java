package pimap.mapping.format;

/// A document as a run of events, whatever its format.
///
/// Wrong content is a [pimap.mapping.problem.DataException], and a failing stream an
/// [java.io.UncheckedIOException].
public interface DocumentReader extends AutoCloseable {
  /// One text can arrive as many `TEXT` events.
  enum Event {
    START,
    TEXT,
    END,
    END_OF_DOCUMENT
  }

  Event next();

  /// As [#next], but passes over text.
  default Event nextTag() {
    Event event = next();
    while (event == Event.TEXT) {
      event = next();
    }
    return event;
  }

  /// Moves from a `START` to its `END`.
  default void skipElement() {
    for (int open = 1; open > 0; ) {
      Event event = nextTag();
      if (event == Event.START) {
        open++;
      } else if (event == Event.END) {
        open--;
      }
    }
  }

  /// At `START`, the local name.
  String name();

  /// At `START`, the namespace; empty for none.
  String namespace();

  /// At `START`. A null value has the attribute `xsi:nil="true"`.
  int attributeCount();

  String attributeName(int index);

  String attributeNamespace(int index);

  String attributeValue(int index);

  /// At `START`, the prefix that the element was written with.
  default String prefix() {
    return "";
  }

  default String attributePrefix(int index) {
    return attributeNamespace(index).isEmpty() ? "" : "xsi";
  }

  /// At `START`, what a prefix stands for; empty if it is not declared.
  default String namespaceOf(String prefix) {
    return "";
  }

  /// At `TEXT`, a buffer that starts with the characters and is valid until the next event.
  char[] text();

  int textLength();

  /// The line that reading has reached.
  int line();

  /// Frees buffers, and leaves the stream open.
  @Override
  void close();
}
