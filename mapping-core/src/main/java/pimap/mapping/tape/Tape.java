package pimap.mapping.tape;

import static java.nio.charset.StandardCharsets.UTF_8;

/// The layout of source nodes on pages.
///
/// A node is the address of its block: next sibling of the same name, parent, line and text length,
/// and then either the UTF-8 text or one slot for each kind of child in use. So finding a child
/// costs the same however wide its parent is.
final class Tape {
  static final int HEADER = 24;

  private static final int NEXT = 0;
  private static final int PARENT = 8;
  private static final int LINE_AND_LENGTH = 16;
  private static final int NIL = -1;

  /// Text that does not fit the page in hand is encoded in pieces of this many characters.
  private static final int PIECE = 2048;

  private final Pages pages;
  private long textEnd;

  Tape(Pages pages) {
    this.pages = pages;
  }

  long addBranch(Shape shape, long parent, int line, boolean isNil) {
    long node = pages.allocateZeroed(shape.blockSize);
    writeHeader(node, parent, line, isNil ? NIL : 0);
    return node;
  }

  /// Until [#endLeaf], nothing but its text may be added.
  long startLeaf() {
    long node = pages.end();
    textEnd = node + HEADER;
    return node;
  }

  void addText(char[] text, int length) {
    int start = Pages.offset(textEnd);
    if (length <= Pages.PAGE_SIZE - start) {
      byte[] page = pages.pageToWrite(textEnd);
      int ascii = 0;
      for (; ascii < length && text[ascii] < 0x80; ascii++) {
        page[start + ascii] = (byte) text[ascii];
      }
      if (ascii == length) {
        textEnd += length;
        return;
      }
    }
    addAnyText(text, length);
  }

  private void addAnyText(char[] text, int length) {
    for (int from = 0; from < length; ) {
      int to = Math.min(length, from + PIECE);
      if (to < length && Character.isHighSurrogate(text[to - 1])) {
        to++;
      }
      addText(new String(text, from, to - from));
      from = to;
    }
  }

  void addText(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    pages.write(textEnd, bytes, 0, bytes.length);
    textEnd += bytes.length;
  }

  void endLeaf(long node, long parent, int line, boolean isNil) {
    pages.allocate(textEnd - node);
    writeHeader(node, parent, line, isNil ? NIL : Math.toIntExact(textEnd - node - HEADER));
  }

  private void writeHeader(long node, long parent, int line, int length) {
    pages.putLongs(node, 0, parent, (long) line << 32 | Integer.toUnsignedLong(length));
  }

  long slot(long node, int slot) {
    return pages.getLong(node + slot);
  }

  void setSlot(long node, int slot, long value) {
    pages.putLong(node + slot, value);
  }

  /// Sets a slot that is empty, or says that it is not.
  boolean fillSlot(long node, int slot, long value) {
    return pages.putIfZero(node + slot, value);
  }

  long next(long node) {
    return pages.getLong(node + NEXT);
  }

  void setNext(long node, long next) {
    pages.putLong(node + NEXT, next);
  }

  long parent(long node) {
    return pages.getLong(node + PARENT);
  }

  int line(long node) {
    return (int) (pages.getLong(node + LINE_AND_LENGTH) >>> 32);
  }

  boolean isNil(long node) {
    return (int) pages.getLong(node + LINE_AND_LENGTH) == NIL;
  }

  /// Shows a leaf's text in `out`, or says that it is nil.
  boolean text(long leaf, Bytes out) {
    return pages.readAfterLength(leaf + LINE_AND_LENGTH, out) != NIL;
  }

  void truncate(long node) {
    pages.truncate(node);
  }
}
