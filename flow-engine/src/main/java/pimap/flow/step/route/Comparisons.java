package pimap.flow.step.route;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pimap.flow.message.Scope;
import pimap.flow.step.xpath.Ordering;
import pimap.flow.template.Escape;
import pimap.flow.template.Template;
import pimap.mapping.problem.DataException;
import pimap.mapping.problem.DescriptorException;
import pimap.mapping.problem.Hints;
import pimap.mapping.problem.Location;

/// A `test=` attribute: comparisons such as `${header.plant} in 'P1,P2'`, joined by `and` and `or`.
///
/// As in SAP, `and` and `or` have equal rank and go from left to right. So that this cannot
/// surprise, a flow of pimap's own must use parentheses to mix them.
final class Comparisons {
  private static final Pattern TOKEN =
      Pattern.compile(
          "\\s*(%s|'(?:%1$s|[^']|'')*+'|\"(?:%1$s|[^\"])*+\"|[()]|[!=<>]=?|[^\\s()!=<>'\"]+)"
              .formatted(Template.PLACEHOLDER));
  private static final List<String> ORDERINGS = List.of("=", "==", "!=", "<", "<=", ">", ">=");
  private static final List<String> WORDS =
      List.of("contains", "in", "regex", "starts-with", "ends-with");

  private final String text;
  private final Location location;
  private final boolean followsSap;
  private final Deque<String> tokens = new ArrayDeque<>();

  /// The operands that depend on the message.
  final List<Template> variables = new ArrayList<>();

  final Test test;

  /// A part of the condition.
  @FunctionalInterface
  interface Test {
    boolean holds(Scope scope) throws IOException;
  }

  /// @param template null for the word `null`
  /// @param isQuoted whether it was written as text
  private record Operand(@Nullable Template template, boolean isQuoted) {
    @Nullable String read(Scope scope) throws IOException {
      Object value =
          template == null ? null : isQuoted ? template.render(scope) : template.value(scope);
      return value == null ? null : Template.textOf(value);
    }
  }

  Comparisons(String text, Location location, boolean followsSap) {
    this.text = text.strip();
    this.location = location;
    this.followsSap = followsSap;
    Matcher token = TOKEN.matcher(this.text);
    for (int at = 0; at < this.text.length(); at = token.end()) {
      if (!token.region(at, this.text.length()).lookingAt()) {
        throw wrong("a quote is not closed");
      }
      tokens.add(token.group(1));
    }
    test = sequence();
    if (!tokens.isEmpty()) {
      throw wrong("expected and or or, but found " + tokens.peek());
    }
  }

  private Test sequence() {
    Test sequence = term();
    for (String first = null; "and".equals(tokens.peek()) || "or".equals(tokens.peek()); ) {
      String word = take();
      if (first != null && !first.equals(word) && !followsSap) {
        throw wrong("and and or are mixed; use parentheses");
      }
      first = word;
      Test left = sequence;
      Test right = term();
      sequence =
          word.equals("and")
              ? s -> left.holds(s) && right.holds(s)
              : s -> left.holds(s) || right.holds(s);
    }
    return sequence;
  }

  private Test term() {
    if ("(".equals(tokens.peek())) {
      take();
      Test inner = sequence();
      if (!take().equals(")")) {
        throw wrong("a parenthesis is not closed");
      }
      return inner;
    }
    Operand left = operand();
    if (tokens.isEmpty() || Set.of("and", "or", ")").contains(tokens.peek())) {
      return scope -> "true".equalsIgnoreCase(left.read(scope));
    }
    String operator = take();
    if (ORDERINGS.contains(operator)) {
      Operand right = operand();
      return scope -> compare(left, operator, right, scope);
    }
    boolean isNegated = operator.equals("not");
    Test test = search(left, isNegated ? take() : operator);
    return isNegated ? scope -> !test.holds(scope) : test;
  }

  private Test search(Operand left, String operator) {
    if (!WORDS.contains(operator)) {
      List<String> known = Stream.concat(ORDERINGS.stream(), WORDS.stream()).toList();
      throw wrong(operator + " is not an operator" + Hints.nearest(operator, known));
    }
    Operand right = operand();
    BiPredicate<String, String> relation =
        switch (operator) {
          case "contains" -> String::contains;
          case "starts-with" -> String::startsWith;
          case "ends-with" -> String::endsWith;
          case "in" ->
              (value, list) ->
                  Stream.of(list.split(",", -1)).anyMatch(item -> item.strip().equals(value));
          default -> regex(right.template());
        };
    return scope ->
        left.read(scope) instanceof String value
            && right.read(scope) instanceof String other
            && relation.test(value, other);
  }

  private BiPredicate<String, String> regex(@Nullable Template pattern) {
    if (pattern == null || !pattern.isConstant()) {
      return String::matches;
    }
    try {
      Pattern compiled = Pattern.compile(pattern.toString());
      return (value, _) -> compiled.matcher(value).matches();
    } catch (PatternSyntaxException e) {
      throw wrong("the regular expression is wrong: " + e.getDescription());
    }
  }

  private boolean compare(Operand left, String operator, Operand right, Scope scope)
      throws IOException {
    String one = left.read(scope);
    String other = right.read(scope);
    boolean isEquality = !operator.startsWith("<") && !operator.startsWith(">");
    if (one == null || other == null) {
      return isEquality && Ordering.holds(operator, Objects.equals(one, other) ? 0 : 1);
    }
    // In pimap's own flows, '007' is an id and not the number 7.
    boolean mayBeNumbers = followsSap || !isEquality || !(left.isQuoted() || right.isQuoted());
    boolean areNumbers =
        mayBeNumbers
            && Template.NUMBER.matcher(one.strip()).matches()
            && Template.NUMBER.matcher(other.strip()).matches();
    if (!areNumbers && !isEquality && !followsSap && (isNumber(left) || isNumber(right))) {
      throw new DataException(
          location,
          "%s compares %s with %s, which are not both numbers"
              .formatted(text, Hints.quote(one), Hints.quote(other)));
    }
    return Ordering.holds(
        operator,
        areNumbers
            ? new BigDecimal(one.strip()).compareTo(new BigDecimal(other.strip()))
            : one.compareTo(other));
  }

  private static boolean isNumber(Operand operand) {
    return !operand.isQuoted()
        && Template.NUMBER.matcher(String.valueOf(operand.template())).matches();
  }

  private Operand operand() {
    String token = take();
    String quote = token.substring(0, 1);
    boolean isQuoted = quote.equals("'") || quote.equals("\"");
    if (token.equals("null")) {
      return new Operand(null, false);
    }
    if (!isQuoted
        && !token.startsWith("${")
        && !token.matches("true|false|" + Template.NUMBER)
        && !followsSap) {
      throw wrong(token + " is not a value; write text in quotes, and use xpath= for a path");
    }
    String content = isQuoted ? token.substring(1, token.length() - 1).replace("''", "'") : token;
    Template template = Template.parse(content, Escape.NONE, location);
    if (!template.isConstant()) {
      variables.add(template);
    }
    return new Operand(template, isQuoted);
  }

  private String take() {
    if (tokens.isEmpty()) {
      throw wrong("it ends too early");
    }
    return tokens.remove();
  }

  private DescriptorException wrong(String reason) {
    return new DescriptorException(location, "in the test " + Hints.quote(text) + ", " + reason);
  }
}
