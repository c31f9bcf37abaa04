package pimap.mapping.function;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import pimap.mapping.tape.Bytes;

/// A date pattern of fixed-width digits and separators, between which a date is only rearranged.
///
/// It takes just what every policy reads alike, and leaves the rest to [DatePattern].
final class DigitPattern {
  private static final List<String> FIELDS = List.of("yyyy", "MM", "dd", "HH", "mm", "ss");
  private static final int YEAR = 0;
  private static final int MONTH = 1;
  private static final int DAY = 2;
  private static final int HOUR = 3;
  private static final int MINUTE = 4;
  private static final int SECOND = 5;
  private static final int[] WHEN_ABSENT = {1970, 1, 1, 0, 0, 0};

  /// Before this, SAP's calendar is the Julian one.
  private static final int FIRST_YEAR = 1600;

  /// The pattern's bytes, with the digit of an absent value where a field stands.
  private final byte[] template;

  private final int[] starts;
  private final int[] separators;

  private DigitPattern(byte[] template, int[] starts, int[] separators) {
    this.template = template;
    this.starts = starts;
    this.separators = separators;
  }

  static @Nullable DigitPattern of(String pattern) {
    var template = new StringBuilder();
    int[] starts = {-1, -1, -1, -1, -1, -1};
    IntStream.Builder separators = IntStream.builder();
    for (int i = 0; i < pattern.length(); ) {
      int field = fieldAt(pattern, i);
      boolean isQuotedLetter = pattern.startsWith("'T'", i) || pattern.startsWith("'Z'", i);
      if (field >= 0 && starts[field] < 0) {
        starts[field] = template.length();
        template.append(field == YEAR ? "1970" : "0" + WHEN_ABSENT[field]);
        i += FIELDS.get(field).length();
      } else if ((isQuotedLetter && !pattern.startsWith("'", i + 3))
          || "-./: _,".indexOf(pattern.charAt(i)) >= 0) {
        separators.add(template.length());
        template.append(pattern.charAt(isQuotedLetter ? i + 1 : i));
        i += isQuotedLetter ? 3 : 1;
      } else {
        return null;
      }
    }
    return new DigitPattern(
        template.toString().getBytes(UTF_8), starts, separators.build().toArray());
  }

  private static int fieldAt(String pattern, int index) {
    for (int field = 0; field < FIELDS.size(); field++) {
      if (pattern.startsWith(FIELDS.get(field), index)) {
        return field;
      }
    }
    return -1;
  }

  int length() {
    return template.length;
  }

  boolean hasSeparators() {
    return separators.length > 0;
  }

  boolean hasTime() {
    return starts[HOUR] >= 0 || starts[MINUTE] >= 0 || starts[SECOND] >= 0;
  }

  boolean isValid(Bytes text) {
    if (text.length() != template.length) {
      return false;
    }
    for (int separator : separators) {
      if (text.at(separator) != template[separator]) {
        return false;
      }
    }
    int year = read(text, YEAR);
    return year >= FIRST_YEAR
        && Moments.isDay(year, read(text, MONTH), read(text, DAY))
        && Integer.compareUnsigned(read(text, HOUR), 24) < 0
        && Integer.compareUnsigned(read(text, MINUTE), 60) < 0
        && Integer.compareUnsigned(read(text, SECOND), 60) < 0;
  }

  /// What appends a valid text of this pattern to other bytes, in another pattern.
  BiConsumer<Bytes, Bytes> rearranging(DigitPattern to) {
    byte[] blank = to.template;
    var origins = new int[blank.length];
    Arrays.fill(origins, -1);
    for (int field = 0; field < starts.length; field++) {
      for (int i = 0; starts[field] >= 0 && to.starts[field] >= 0 && i < width(field); i++) {
        origins[to.starts[field] + i] = starts[field] + i;
      }
    }
    return (text, out) -> {
      int base = out.extend(blank.length);
      byte[] target = out.array();
      for (int i = 0; i < origins.length; i++) {
        target[base + i] = origins[i] < 0 ? blank[i] : text.at(origins[i]);
      }
    };
  }

  private int read(Bytes text, int field) {
    int start = starts[field];
    return start < 0
        ? WHEN_ABSENT[field]
        : field == YEAR ? Moments.fourDigits(text, start) : Moments.twoDigits(text, start);
  }

  private static int width(int field) {
    return field == YEAR ? 4 : 2;
  }
}
