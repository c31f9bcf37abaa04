package pimap.flow.step.xpath;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pimap.flow.template.Escape;
import pimap.flow.template.Template;
import pimap.mapping.problem.Location;

/// Rewrites each `${…}` in an XPath as a variable, so that a value can never be read as XPath.
final class Variables {
  private static final Pattern TOKEN =
      Pattern.compile(
          "function:simple(?=\\s*\\()|%s|'(?:%1$s|[^']|'')*+'|\"(?:%1$s|[^\"]|\"\")*+\""
              .formatted(Template.PLACEHOLDER));
  private static final Pattern BEFORE_ORDERING = Pattern.compile("\\s*([<>]|[gl][te]\\s)");
  private static final Pattern AFTER_ORDERING = Pattern.compile("([<>]=?|\\s[gl][te]\\s)\\s*$");

  final String expression;
  final Map<String, Variable> byName = new HashMap<>();

  /// @param isQuoted whether it stood in a string, and so is one
  /// @param isOrdered whether it is one side of `<` or `>`, where XPath would put "9" after "10"
  record Variable(Template value, boolean isQuoted, boolean isOrdered) {}

  Variables(String text, Location location) {
    expression =
        TOKEN
            .matcher(text)
            .replaceAll(match -> {
              String token = match.group();
              if (!token.contains("${")) {
                return token.startsWith("function:") ? "" : Matcher.quoteReplacement(token);
              }
              boolean isQuoted = !token.startsWith("$");
              String quote = token.substring(0, 1);
              String template =
                  isQuoted
                      ? token.substring(1, token.length() - 1).replace(quote + quote, quote)
                      : token;
              boolean isOrdered =
                  BEFORE_ORDERING.matcher(text.substring(match.end())).lookingAt()
                      || AFTER_ORDERING.matcher(text.substring(0, match.start())).find();
              String name = "pimap.value" + byName.size();
              byName.put(
                  name,
                  new Variable(
                      Template.parse(template, Escape.NONE, location), isQuoted, isOrdered));
              return "(\\$" + name + ")";
            });
  }
}
