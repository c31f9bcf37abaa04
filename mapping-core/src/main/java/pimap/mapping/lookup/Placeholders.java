package pimap.mapping.lookup;

import java.util.List;
import java.util.function.BinaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pimap.mapping.format.WebText;
import pimap.mapping.problem.Hints;
import pimap.mapping.problem.ValueException;
import tools.jackson.core.io.JsonStringEncoder;

/// Puts arguments in the place of `{1}`, `{2}` and so on, so that they stay text.
final class Placeholders {
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{([1-9]\\d?)}");

  private Placeholders() {}

  static int count(String template) {
    return PLACEHOLDER
        .matcher(template)
        .results()
        .mapToInt(m -> Integer.parseInt(m.group(1)))
        .max()
        .orElse(0);
  }

  /// Between single quotes, a value is an OData literal.
  static String inUrl(String template, List<String> arguments) {
    return fill(
        template.replace(" ", "%20"),
        arguments,
        (before, value) -> {
          boolean isLiteral = endsBetween('\'', before);
          if (!isLiteral && !before.contains("?") && value.matches("\\.{0,2}")) {
            throw new ValueException(
                Hints.quote(value) + " cannot be a step of a look-up's address");
          }
          String text = isLiteral ? value.replace("'", "''") : value;
          return WebText.percentEncoded(text);
        });
  }

  static String inXml(String template, List<String> arguments) {
    return fill(
        template,
        arguments,
        (_, value) ->
            value
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;")
                .replace("'", "&apos;")
                .replace("\r", "&#13;"));
  }

  /// Outside a string, a value must be a number or a Boolean.
  static String inJson(String template, List<String> arguments) {
    return fill(
        template,
        arguments,
        (before, value) -> {
          if (!endsBetween('"', before.replaceAll("\\\\.", ""))
              && !value.matches("-?\\d+(\\.\\d+)?|true|false")) {
            throw new ValueException(
                Hints.quote(value) + " is not a number, and the look-up has no quotes around it");
          }
          var quoted = new StringBuilder();
          JsonStringEncoder.getInstance().quoteAsString(value, quoted);
          return quoted.toString();
        });
  }

  /// @param escape from the template before a placeholder, and its value, to what is written
  private static String fill(
      String template, List<String> arguments, BinaryOperator<String> escape) {
    return PLACEHOLDER
        .matcher(template)
        .replaceAll(found -> {
          String value = arguments.get(Integer.parseInt(found.group(1)) - 1);
          String before = template.substring(0, found.start());
          return Matcher.quoteReplacement(escape.apply(before, value));
        });
  }

  private static boolean endsBetween(char quote, String text) {
    return text.chars().filter(c -> c == quote).count() % 2 == 1;
  }
}
