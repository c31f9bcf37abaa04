package pimap.mapping.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/// A tag, kept so that the usual short one is copied with two stores and no loop.
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record Markup(byte[] bytes, int length, long firstWord, long secondWord) {
  private static final int SHORT = 2 * Long.BYTES;

  static Markup of(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    byte[] padded = Arrays.copyOf(bytes, SHORT);
    return new Markup(bytes, bytes.length, Words.get(padded, 0), Words.get(padded, Long.BYTES));
  }

  /// How many bytes a copy may write, those past its end included.
  int room() {
    return length + SHORT;
  }

  /// Gives the position after it.
  int copyTo(byte[] target, int position) {
    Words.set(target, position, firstWord);
    Words.set(target, position + Long.BYTES, secondWord);
    if (length > SHORT) {
      System.arraycopy(bytes, SHORT, target, position + SHORT, length - SHORT);
    }
    return position + length;
  }
}
