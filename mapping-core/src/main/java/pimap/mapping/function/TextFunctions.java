package pimap.mapping.function;

import static pimap.mapping.function.Definition.of;
import static pimap.mapping.function.Definition.withOptions;
import static pimap.mapping.schema.SchemaNode.ValueType.BOOLEAN;
import static pimap.mapping.schema.SchemaNode.ValueType.NUMBER;
import static pimap.mapping.schema.SchemaNode.ValueType.TEXT;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import pimap.mapping.function.Definition.IfMissing;
import pimap.mapping.problem.Hints;
import pimap.mapping.problem.ValueException;
import pimap.mapping.tape.Bytes;

/// Functions on text. Positions count from 0, in UTF-16 units, as in SAP.
final class TextFunctions {
  /// Stops a number in a payload from asking for all the memory.
  private static final int WIDEST_PADDING = 1_000_000;

  static final List<Definition> ALL =
      List.of(
          withOptions(
                  "concat(a, more..., delimiter: '')",
                  TEXT,
                  "The values in a row, with the delimiter between them. A missing one is empty.",
                  TextFunctions::concat)
              .ifMissing(IfMissing.CALL),
          withOptions(
              "substring(text, #start, #count?)",
              TEXT,
              "So many characters from start, which counts from 0; the rest if count is 0 or left out. A shorter text is an error.",
              TextFunctions::substring),
          of(
              "left(text, #count)",
              TEXT,
              "The first characters, or all if there are fewer.",
              (in, out, _) ->
                  out.setText(in[0].text().substring(0, offset(in[0].text(), count(in[1]))))),
          of(
              "right(text, #count)",
              TEXT,
              "The last characters, or all if there are fewer.",
              (in, out, _) ->
                  out.setText(
                      in[0]
                          .text()
                          .substring(offset(in[0].text(), length(in[0].text()) - count(in[1]))))),
          withOptions(
              "pad(text, #width, with: '0', side: 'left'|'right')",
              TEXT,
              "Fills a text up to the width. A longer one stays whole.",
              TextFunctions::pad),
          of(
              "stripZeros(text)",
              TEXT,
              "Drops leading zeros, but keeps a last digit.",
              TextFunctions::stripZeros),
          of(
              "trim(text)",
              TEXT,
              "Drops white space at both ends; no-break spaces stay.",
              (in, out, _) ->
                  slice(in[0], in[0].bytes().trimmedStart(), in[0].bytes().trimmedEnd(), out)),
          of(
              "toUpperCase(text)",
              TEXT,
              "Upper case, by Unicode's rules.",
              (in, out, _) -> out.setText(in[0].text().toUpperCase(Locale.ROOT))),
          of(
              "toLowerCase(text)",
              TEXT,
              "Lower case, by Unicode's rules.",
              (in, out, _) -> out.setText(in[0].text().toLowerCase(Locale.ROOT))),
          of(
              "replaceString(text, find, with)",
              TEXT,
              "Replaces every match. Neither text is a pattern.",
              (in, out, _) ->
                  out.setText(
                      in[1].text().isEmpty()
                          ? in[0].text()
                          : in[0].text().replace(in[1].text(), in[2].text()))),
          of(
              "length(text)",
              NUMBER,
              "The number of UTF-16 units, which positions count too.",
              (in, out, _) -> out.setNumber(in[0].text().length())),
          of(
              "indexOf(text, find, #from?)",
              NUMBER,
              "The first position of find, at or after from; -1 if there is none.",
              (in, out, _) -> out.setNumber(in[0].text().indexOf(in[1].text(), third(in, 0)))),
          of(
              "lastIndexOf(text, find, #from?)",
              NUMBER,
              "The last position of find, at or before from; -1 if there is none.",
              (in, out, _) ->
                  out.setNumber(
                      in[0].text().lastIndexOf(in[1].text(), third(in, Integer.MAX_VALUE)))),
          of(
              "startsWith(text, start, #from?)",
              BOOLEAN,
              "Whether the text has that start, at its beginning or at from.",
              (in, out, _) -> out.setBoolean(in[0].text().startsWith(in[1].text(), third(in, 0)))),
          of(
              "endsWith(text, end)",
              BOOLEAN,
              "Whether the text has that end.",
              (in, out, _) -> out.setBoolean(in[0].text().endsWith(in[1].text()))),
          of(
              "contains(text, part)",
              BOOLEAN,
              "Whether the part is anywhere in the text.",
              (in, out, _) -> out.setBoolean(in[0].text().contains(in[1].text()))),
          withOptions(
              "matches(text, 'pattern')",
              BOOLEAN,
              "Whether a Java regular expression is found in the text. Use ^ and $ for the whole text.",
              TextFunctions::matches),
          of(
                  "equalsS(a, b)",
                  BOOLEAN,
                  "Whether both are the same text; case counts.",
                  (in, out, _) -> out.setBoolean(in[0].bytes().equals(in[1].bytes())))
              .ifMissing(IfMissing.FALSE),
          of(
              "compare(a, b)",
              NUMBER,
              "Negative, 0 or positive as a sorts before, with or after b.",
              (in, out, _) -> out.setNumber(in[0].text().compareTo(in[1].text()))));

  private TextFunctions() {}

  private static ValueFunction concat(Options options) {
    Bytes delimiter = Bytes.of(options.get("delimiter"));
    return (in, out, _) -> {
      Bytes joined = out.build();
      for (int i = 0; i < in.length; i++) {
        if (i > 0 && delimiter.length() > 0) {
          joined.append(delimiter);
        }
        if (in[i].isPresent()) {
          joined.append(in[i].bytes());
        }
      }
    };
  }

  private static ValueFunction substring(Options options) {
    boolean isStrict = options.form().isStrict();
    return (in, out, _) -> {
      String text = in[0].text();
      int start = count(in[1]);
      int count = in.length > 2 ? count(in[2]) : 0;
      if ((long) start + count > text.length()) {
        throw in[0].wrong(
            "shorter than the %d characters that substring needs".formatted((long) start + count));
      }
      int end = count == 0 ? text.length() : start + count;
      if (isStrict && (isInsideCharacter(text, start) || isInsideCharacter(text, end))) {
        throw in[0].wrong(
            "in which substring would cut a character in half; left and right do not");
      }
      out.setText(text.substring(start, end));
    };
  }

  private static ValueFunction pad(Options options) {
    String filler = options.get("with");
    if (length(filler) != 1) {
      throw new ValueException("pad: with is %s, not one character".formatted(Hints.quote(filler)));
    }
    boolean isLeft = options.is("side", "left");
    return (in, out, _) -> {
      if (count(in[1]) > WIDEST_PADDING) {
        throw in[1].wrong("wider than the " + WIDEST_PADDING + " characters that pad fills");
      }
      String text = in[0].text();
      String padding = filler.repeat(Math.max(0, count(in[1]) - length(text)));
      out.setText(isLeft ? padding + text : text + padding);
    };
  }

  private static void stripZeros(Value[] in, Value out, Run run) {
    Bytes text = in[0].bytes();
    int start = 0;
    while (start + 1 < text.length() && text.at(start) == '0' && text.at(start + 1) != '.') {
      start++;
    }
    slice(in[0], start, text.length(), out);
  }

  private static ValueFunction matches(Options options) {
    Pattern pattern;
    try {
      pattern = Pattern.compile(options.get("pattern"));
    } catch (PatternSyntaxException e) {
      throw new ValueException(
          "%s is not a regular expression: %s"
              .formatted(Hints.quote(e.getPattern()), e.getDescription()),
          e);
    }
    return (in, out, _) -> {
      try {
        out.setBoolean(pattern.matcher(in[0].text()).find());
      } catch (StackOverflowError _) {
        throw in[0].wrong("too long for the pattern " + pattern);
      }
    };
  }

  private static void slice(Value text, int start, int end, Value out) {
    Bytes part = out.fill();
    part.set(text.bytes());
    part.narrow(start, end);
  }

  private static int third(Value[] in, int otherwise) {
    return in.length > 2 ? in[2].integer() : otherwise;
  }

  private static int count(Value value) {
    int count = value.integer();
    if (count < 0) {
      throw value.wrong("not a position or count of 0 or more");
    }
    return count;
  }

  private static int length(String text) {
    return text.codePointCount(0, text.length());
  }

  private static int offset(String text, int characters) {
    return text.offsetByCodePoints(0, Math.clamp(characters, 0, length(text)));
  }

  private static boolean isInsideCharacter(String text, int index) {
    return index < text.length() && Character.isLowSurrogate(text.charAt(index));
  }
}
