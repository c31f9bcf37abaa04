package pimap.mapping.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Map;
import javax.xml.XMLConstants;
import pimap.mapping.problem.ValueException;

/// Writes XML as UTF-8, straight into a byte buffer.
///
/// A character that XML cannot hold is a [ValueException].
public final class XmlOutput implements DocumentWriter {
  public static final String DECLARATION = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>";

  /// A split makes many small documents, so the buffer starts small and grows to this.
  private static final int FULL_BUFFER = 32 * 1024;

  private static final byte[] DECLARATION_BYTES = DECLARATION.getBytes(UTF_8);
  private static final byte[] NIL = " xsi:nil=\"true\"".getBytes(UTF_8);
  private static final Markup EMPTY_END = Markup.of("/>");

  /// The first byte of U+FFFE and U+FFFF, which XML forbids.
  private static final int NON_CHARACTER_LEAD = 0xEF;

  private static final boolean[] SPECIAL_IN_TEXT = special("<>&\r");
  private static final boolean[] SPECIAL_IN_ATTRIBUTE = special("<>&\r\n\t\"");

  private final OutputStream out;
  private final Map<String, String> rootPrefixes;
  private byte[] buffer = new byte[2048];
  private int size;
  private boolean isTagOpen;
  private boolean hasRoot;

  /// @param rootPrefixes prefix to namespace, declared on the first element
  public XmlOutput(OutputStream out, Map<String, String> rootPrefixes, boolean withDeclaration) {
    this.out = out;
    this.rootPrefixes = rootPrefixes;
    if (withDeclaration) {
      write(DECLARATION_BYTES);
    }
  }

  private static boolean[] special(String escaped) {
    var special = new boolean[256];
    Arrays.fill(special, 0, ' ', true);
    special['\n'] = false;
    special['\t'] = false;
    special[NON_CHARACTER_LEAD] = true;
    escaped.chars().forEach(character -> special[character] = true);
    return special;
  }

  @Override
  public void start(Label element) {
    closeTag();
    write(element.startTag, 1);
    isTagOpen = true;
    if (!hasRoot) {
      hasRoot = true;
      rootPrefixes.forEach(this::namespace);
    }
  }

  /// Declares a prefix, or with an empty one the default namespace, on the element just started.
  public void namespace(String prefix, String uri) {
    attribute(Label.ofDeclaration(prefix), uri);
  }

  @Override
  public void attribute(Label attribute, byte[] text, int offset, int length) {
    write(attribute.attributeStart, 0);
    escape(text, offset, offset + length, SPECIAL_IN_ATTRIBUTE);
    write('"');
  }

  @Override
  public void nil() {
    if (!XMLConstants.W3C_XML_SCHEMA_INSTANCE_NS_URI.equals(rootPrefixes.get("xsi"))) {
      namespace("xsi", XMLConstants.W3C_XML_SCHEMA_INSTANCE_NS_URI);
    }
    write(NIL);
  }

  @Override
  public void text(byte[] text, int offset, int length) {
    if (length > 0) {
      closeTag();
      escape(text, offset, offset + length, SPECIAL_IN_TEXT);
    }
  }

  /// Writes markup that is known to be well-formed, such as a comment or a copied element.
  public void markup(byte[] xml, int offset, int length) {
    closeTag();
    write(xml, offset, length);
  }

  @Override
  public void end(Label element) {
    write(isTagOpen ? EMPTY_END : element.endTag, 0);
    isTagOpen = false;
  }

  /// Most of any output goes through here, so the usual case checks for room only once.
  @Override
  public void leaf(Label element, byte[] text, int offset, int length) {
    byte[] target = buffer;
    int position = size;
    if (length > 0 && hasRoot && length < target.length - position - 2 * element.endTag.room()) {
      target[position] = '>';
      position = element.startTag.copyTo(target, isTagOpen ? position + 1 : position);
      if (copyIfPlain(text, offset, length, target, position)) {
        size = element.endTag.copyTo(target, position + length);
        isTagOpen = false;
        return;
      }
    }
    DocumentWriter.super.leaf(element, text, offset, length);
  }

  /// Copies eight bytes at a time, and so up to seven too many.
  private static boolean copyIfPlain(byte[] text, int offset, int length, byte[] to, int start) {
    long special = 0;
    int done = 0;
    int inWholeWords = Math.min(length, text.length - offset - 7);
    for (; done < inWholeWords; done += 8) {
      long word = Words.get(text, offset + done);
      Words.set(to, start + done, word);
      special |=
          Words.firstBytes(
              Words.below(word, ' ')
                  | Words.equalTo(word, '&')
                  | Words.equalTo(word | Words.repeated('<' ^ '>'), '>')
                  | Words.equalTo(word, NON_CHARACTER_LEAD),
              length - done);
    }
    for (; done < length; done++) {
      to[start + done] = text[offset + done];
      special |= SPECIAL_IN_TEXT[text[offset + done] & 0xFF] ? 1 : 0;
    }
    return special == 0;
  }

  @Override
  public void finish() {
    send(buffer, 0, size);
    size = 0;
  }

  private void closeTag() {
    if (isTagOpen) {
      write('>');
      isTagOpen = false;
    }
  }

  private void escape(byte[] text, int start, int end, boolean[] special) {
    int plainFrom = start;
    for (int i = start; i < end; i++) {
      int next = text[i] & 0xFF;
      if (!special[next]) {
        continue;
      }
      if (next == NON_CHARACTER_LEAD) {
        if (i + 2 < end && text[i + 1] == (byte) 0xBF && (text[i + 2] & 0xFE) == 0xBE) {
          throw unwritable(0xFFFE | (text[i + 2] & 1));
        }
        continue;
      }
      write(text, plainFrom, i - plainFrom);
      String reference = reference(next);
      for (int j = 0; j < reference.length(); j++) {
        write(reference.charAt(j));
      }
      plainFrom = i + 1;
    }
    write(text, plainFrom, end - plainFrom);
  }

  private static String reference(int character) {
    return switch (character) {
      case '<' -> "&lt;";
      case '>' -> "&gt;";
      case '&' -> "&amp;";
      case '"' -> "&quot;";
      case '\r' -> "&#13;";
      case '\n' -> "&#10;";
      case '\t' -> "&#9;";
      default -> throw unwritable(character);
    };
  }

  private static ValueException unwritable(int character) {
    return new ValueException(
        "the value has the character U+%04X, which XML cannot hold".formatted(character));
  }

  private void write(char ascii) {
    if (size == buffer.length) {
      makeRoom();
    }
    buffer[size++] = (byte) ascii;
  }

  /// @param leftOut how many bytes at its end are not wanted
  private void write(Markup markup, int leftOut) {
    if (markup.room() <= buffer.length - size) {
      size = markup.copyTo(buffer, size) - leftOut;
    } else {
      write(markup.bytes(), 0, markup.bytes().length - leftOut);
    }
  }

  private void write(byte[] bytes) {
    write(bytes, 0, bytes.length);
  }

  private void write(byte[] bytes, int offset, int length) {
    if (length > buffer.length - size) {
      makeRoom();
      if (length > buffer.length) {
        send(bytes, offset, length);
        return;
      }
    }
    System.arraycopy(bytes, offset, buffer, size, length);
    size += length;
  }

  private void makeRoom() {
    finish();
    if (buffer.length < FULL_BUFFER) {
      buffer = new byte[buffer.length * 2];
    }
  }

  private void send(byte[] bytes, int offset, int length) {
    try {
      out.write(bytes, offset, length);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
