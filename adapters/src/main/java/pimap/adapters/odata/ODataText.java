package pimap.adapters.odata;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import pimap.flow.message.Scope;
import pimap.flow.template.Escape;
import pimap.flow.template.Template;
import pimap.mapping.format.WebText;
import pimap.mapping.problem.DataException;
import pimap.mapping.problem.Hints;
import pimap.mapping.problem.Location;

/// A piece of an OData URL with `${…}`, in which a value stays a value.
///
/// Between quotes a value is escaped. Elsewhere it must be one word, such as a number, since
/// nothing could keep `1 or true` from changing a filter.
final class ODataText {
  private static final Pattern ONE_WORD = Pattern.compile("[\\p{L}\\p{N}_+-][\\p{L}\\p{N}_.:+-]*");

  private interface Piece {
    String render(Scope scope) throws IOException;
  }

  private final List<Piece> pieces = new ArrayList<>();

  /// @param encoding makes URL text of what the author wrote, and of a raw value
  /// @param trustsValues whether all values are raw, as in SAP
  ODataText(String text, UnaryOperator<String> encoding, boolean trustsValues, Location location) {
    boolean isInQuotes = false;
    for (Template.Part part : Template.parse(text.strip(), Escape.ODATA, location).parts()) {
      switch (part) {
        case Template.Literal(String literal) -> {
          isInQuotes ^= literal.chars().filter(c -> c == '\'').count() % 2 == 1;
          String encoded = encoding.apply(literal);
          pieces.add(_ -> encoded);
        }
        case Template.Value value -> {
          Template plain = Template.parse("${" + value.source() + "}", Escape.NONE, location);
          if (trustsValues || value.escape() == Escape.NONE) {
            pieces.add(scope -> encoding.apply(plain.render(scope)));
          } else if (isInQuotes) {
            pieces.add(scope -> WebText.percentEncoded(Escape.ODATA.apply(plain.render(scope))));
          } else {
            pieces.add(
                scope -> WebText.percentEncoded(oneWord(plain, plain.render(scope), location)));
          }
        }
      }
    }
  }

  private static String oneWord(Template source, String value, Location location) {
    if (!ONE_WORD.matcher(value).matches()) {
      throw new DataException(
          location,
          "%s is %s, which is not a number or a name; put text between quotes, as '%1$s'"
              .formatted(source, Hints.quote(value)));
    }
    return value;
  }

  /// The text, encoded for a URL.
  String render(Scope scope) throws IOException {
    var text = new StringBuilder();
    for (Piece piece : pieces) {
      text.append(piece.render(scope));
    }
    return text.toString();
  }
}
