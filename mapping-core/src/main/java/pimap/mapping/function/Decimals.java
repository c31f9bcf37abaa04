package pimap.mapping.function;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;
import pimap.mapping.format.Words;
import pimap.mapping.tape.Bytes;

/// Exact decimals, to and from text.
final class Decimals {
  /// Work on a decimal grows faster than its length, so a payload's numbers are kept to this.
  static final int MOST_DIGITS = 1000;

  private static final int DIGITS_IN_A_LONG = 18;

  private Decimals() {}

  /// The number, or null if the text is not one.
  static @Nullable BigDecimal parse(Bytes text) {
    int length = text.length();
    if (length > DIGITS_IN_A_LONG || !isPlain(text)) {
      return parseAnySpelling(text);
    }
    long digits = 0;
    int scale = 0;
    for (int i = 0; i < length; i++) {
      int next = text.at(i);
      if (next >= '0') {
        digits = digits * 10 + (next - '0');
      } else if (next == '.') {
        scale = length - i - 1;
      }
    }
    return BigDecimal.valueOf(text.at(0) == '-' ? -digits : digits, scale);
  }

  /// Whether it is digits with at most a minus sign and a point.
  static boolean isPlain(Bytes text) {
    int length = text.length();
    if (length > 0 && length <= Long.BYTES && text.offset() + Long.BYTES <= text.array().length) {
      // A loop's end is hard to predict, so the usual short number is tested as one word.
      long word = Words.get(text.array(), text.offset());
      long others = Words.firstBytes(Words.nonDigits(word), length);
      if (others == 0
          || (length > 1
              && Long.bitCount(others) == 1
              && text.at(Long.numberOfTrailingZeros(others) / Byte.SIZE) == '.')) {
        return true;
      }
    }
    int start = length > 0 && text.at(0) == '-' ? 1 : 0;
    int points = 0;
    for (int i = start; i < length; i++) {
      int next = text.at(i);
      if (next == '.') {
        points++;
      } else if (next < '0' || next > '9') {
        return false;
      }
    }
    return points <= 1 && length - start > points && length <= MOST_DIGITS;
  }

  private static @Nullable BigDecimal parseAnySpelling(Bytes text) {
    int start = text.trimmedStart();
    int end = text.trimmedEnd();
    if (start == end || end - start > MOST_DIGITS || "+-.0123456789".indexOf(text.at(start)) < 0) {
      return null;
    }
    try {
      var number = new BigDecimal(text.toString().trim());
      return Math.abs((long) number.scale()) <= MOST_DIGITS ? number : null;
    } catch (NumberFormatException _) {
      return null;
    }
  }

  static String toText(BigDecimal number) {
    return (number.scale() > 0 ? number.stripTrailingZeros() : number).toPlainString();
  }
}
