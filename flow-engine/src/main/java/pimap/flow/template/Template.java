package pimap.flow.template;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import pimap.flow.message.Body;
import pimap.flow.message.BodyWriter;
import pimap.flow.message.Scope;
import pimap.mapping.problem.DataException;
import pimap.mapping.problem.DescriptorException;
import pimap.mapping.problem.Hints;
import pimap.mapping.problem.Location;
import pimap.mapping.problem.Problems;

/// A text with `${…}`. Each value is escaped for where it lands, and is never evaluated again.
///
/// A missing value prints as nothing, except in a file's name or folder. `$${` is a literal `${`.
public final class Template {
  /// The regular expression for one `${…}`, with those that its name is made of.
  public static final String PLACEHOLDER = nesting(4);

  /// The texts that steps take for numbers.
  public static final Pattern NUMBER = Pattern.compile("[+-]?\\d{1,100}(\\.\\d{1,100})?");

  private static final Pattern ONE = Pattern.compile(PLACEHOLDER);
  private static final String RAW = "raw:";

  private final String text;
  private final Location location;
  private final List<Part> parts;

  /// A piece of a template, for those who bind values instead of printing them.
  public sealed interface Part {}

  /// Text as the author wrote it.
  public record Literal(String text) implements Part {}

  /// One `${…}`.
  ///
  /// @param source what stands between the braces
  public record Value(String source, Placeholder placeholder, Escape escape) implements Part {}

  private Template(String text, Location location, List<Part> parts) {
    this.text = text;
    this.location = location;
    this.parts = List.copyOf(parts);
  }

  /// @throws DescriptorException with every mistake in the text
  public static Template parse(String text, Escape escape, Location location) {
    var problems = new Problems();
    List<Part> parts = new ArrayList<>();
    int at = 0;
    for (int start = text.indexOf("${"); start >= 0; start = text.indexOf("${", at)) {
      if (start > at && text.charAt(start - 1) == '$') {
        parts.add(new Literal(text.substring(at, start) + "{"));
        at = start + 2;
        continue;
      }
      Matcher whole = ONE.matcher(text).region(start, text.length());
      if (!whole.lookingAt()) {
        throw new DescriptorException(
            location, Hints.quote(text.substring(start)) + " lacks its }");
      }
      if (start > at) {
        parts.add(new Literal(text.substring(at, start)));
      }
      int end = whole.end() - 1;
      String source = text.substring(start + 2, end).strip();
      try {
        parts.add(value(source, escape, location));
      } catch (IllegalArgumentException e) {
        problems.error(location, "${" + source + "} " + e.getMessage());
      }
      at = end + 1;
    }
    if (at < text.length()) {
      parts.add(new Literal(text.substring(at)));
    }
    problems.throwIfErrors();
    return new Template(text, location, parts);
  }

  private static String nesting(int depth) {
    return "\\$\\{(?:[^$}]++|\\$(?!\\{)" + (depth == 1 ? "" : "|" + nesting(depth - 1)) + ")*+}";
  }

  private static Value value(String source, Escape escape, Location location) {
    if (!source.startsWith(RAW)) {
      return new Value(source, Placeholders.parse(source, location), escape);
    }
    if (!escape.allowsRaw()) {
      throw new IllegalArgumentException("is not allowed in a file name, a folder or a header");
    }
    return new Value(
        source, Placeholders.parse(source.substring(RAW.length()), location), Escape.NONE);
  }

  public List<Part> parts() {
    return parts;
  }

  /// Whether it reads the same for every message.
  public boolean isConstant() {
    return parts.stream().allMatch(Literal.class::isInstance);
  }

  /// @throws DataException if a value cannot be made safe
  public String render(Scope scope) throws IOException {
    var rendered = new StringBuilder();
    for (Part part : parts) {
      rendered.append(
          switch (part) {
            case Literal literal -> literal.text();
            case Value value -> escaped(value, read(value, scope));
          });
    }
    return rendered.toString();
  }

  /// The text in UTF-8. A body within it streams through, whatever its size.
  public Body renderBody(Scope scope) throws IOException {
    var written = new BodyWriter();
    var out = new OutputStreamWriter(written, UTF_8);
    for (Part part : parts) {
      switch (part) {
        case Literal literal -> out.write(literal.text());
        case Value value -> {
          Object found = read(value, scope);
          if (found instanceof Body body && parts.size() == 1 && value.escape() == Escape.NONE) {
            return body;
          }
          write(value, found, out);
        }
      }
    }
    out.flush();
    return written.toBody().withCharset(UTF_8);
  }

  /// For a template that is one placeholder, its value in its own type, with a body as text.
  /// Otherwise the rendered text.
  public @Nullable Object value(Scope scope) throws IOException {
    if (parts.size() == 1
        && parts.getFirst() instanceof Value only
        && only.escape() == Escape.NONE) {
      Object found = read(only, scope);
      return found instanceof Body body ? body.text() : found;
    }
    return render(scope);
  }

  /// A placeholder's, a header's or a property's value as text.
  public static String textOf(@Nullable Object value) throws IOException {
    return switch (value) {
      case null -> "";
      case Body body -> body.text();
      case byte[] bytes -> Body.of(bytes).text();
      case BigDecimal number -> number.toPlainString();
      default -> value.toString();
    };
  }

  private @Nullable Object read(Value value, Scope scope) throws IOException {
    try {
      return value.placeholder().read(scope);
    } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
      throw new DataException(location, "${" + value.source() + "}: " + e.getMessage(), e);
    }
  }

  private void write(Value value, @Nullable Object found, Writer out) throws IOException {
    boolean worksByCharacter =
        Set.of(Escape.NONE, Escape.XML, Escape.JSON).contains(value.escape());
    if (!(found instanceof Body body && worksByCharacter)) {
      out.write(escaped(value, found));
      return;
    }
    try (Reader reader = body.reader()) {
      char[] piece = new char[Math.clamp(body.size(), 2, 8192)];
      for (int count = reader.read(piece); count >= 0; count = reader.read(piece)) {
        out.write(escaped(value, new String(piece, 0, count)));
      }
    } catch (CharacterCodingException e) {
      throw body.notText(e);
    }
  }

  private String escaped(Value value, @Nullable Object found) throws IOException {
    if (found == null && value.escape().isPath()) {
      throw new DataException(location, "${" + value.source() + "} is not set");
    }
    String plain = textOf(found);
    try {
      return value.escape().apply(plain);
    } catch (IllegalArgumentException e) {
      throw new DataException(
          location,
          "${%s} is %s, which %s".formatted(value.source(), Hints.quote(plain), e.getMessage()),
          e);
    }
  }

  @Override
  public String toString() {
    return text;
  }
}
