package pimap.mapping.syntax;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import pimap.mapping.syntax.Syntax.Start;

/// Parses an expression, with XPath's precedence. A wrong one is a [Mistake].
public final class Parser {
  /// From the loosest to the tightest. A symbol stands before those that it starts with.
  private static final List<List<String>> OPERATORS =
      List.of(
          List.of("or"),
          List.of("and"),
          List.of("!=", "<=", ">=", "=", "<", ">"),
          List.of("+", "-"),
          List.of("*", "div", "mod"));

  private final ExpressionText text;

  private Parser(String expression) {
    text = new ExpressionText(expression);
  }

  public static Syntax parse(String expression) {
    var parser = new Parser(expression);
    Syntax syntax = parser.operation(0);
    parser.expectEnd();
    return syntax;
  }

  /// Parses `a, b descending`.
  public static List<Syntax.Key> parseKeys(String keys) {
    var parser = new Parser(keys);
    List<Syntax.Key> parsed = new ArrayList<>();
    do {
      Syntax value = parser.operation(0);
      parsed.add(
          new Syntax.Key(value, !parser.text.take("ascending") && parser.text.take("descending")));
    } while (parser.text.take(","));
    parser.expectEnd();
    return parsed;
  }

  private void expectEnd() {
    if (text.peek() != 0) {
      throw text.expected("an operator or the end");
    }
  }

  private Syntax operation(int level) {
    if (level == OPERATORS.size()) {
      return signed();
    }
    Syntax left = operation(level + 1);
    for (String operator = takeOperator(level); operator != null; operator = takeOperator(level)) {
      left = new Syntax.Operation(operator, left, operation(level + 1));
    }
    return left;
  }

  private @Nullable String takeOperator(int level) {
    for (String operator : OPERATORS.get(level)) {
      if (text.take(operator)) {
        return operator;
      }
    }
    return null;
  }

  private Syntax signed() {
    if (text.take("-")) {
      return text.isAtNumber()
          ? new Syntax.Literal("-" + text.number(), true)
          : new Syntax.Call("neg", List.of(signed()), Map.of());
    }
    Syntax left = path();
    while (!text.isAt("!=") && text.take("!")) {
      left = new Syntax.Operation("!", left, path());
    }
    return left;
  }

  private Syntax path() {
    Syntax path = text.peek() == '/' ? Start.ROOT : first();
    while (true) {
      if (text.take("[")) {
        path = new Syntax.Filter(path, operation(0));
        text.expect("]");
      } else if (text.take("//")) {
        path = new Syntax.Child(path, text.name(text.take("@")), true);
      } else if (text.take("/")) {
        path = step(path);
      } else {
        return path;
      }
    }
  }

  private Syntax first() {
    if (text.peek() == '\'' || text.peek() == '"') {
      return new Syntax.Literal(text.quoted(), false);
    }
    if (text.isAtNumber()) {
      return new Syntax.Literal(text.number(), true);
    }
    if (text.take("$")) {
      return new Syntax.Variable(text.name(false).toString());
    }
    if (text.take("(")) {
      List<Syntax> items = new ArrayList<>();
      do {
        items.add(operation(0));
      } while (text.take(","));
      text.expect(")");
      return new Syntax.Sequence(items);
    }
    if (!text.isAtName() && text.peek() != '.' && text.peek() != '@') {
      throw text.expected("a path, a 'text', a number or a function");
    }
    return step(Start.HERE);
  }

  private Syntax step(Syntax base) {
    if (text.take("..")) {
      return new Syntax.Parent(base);
    }
    if (text.take(".")) {
      return base;
    }
    Name name = text.name(text.take("@"));
    if (name.isAttribute() || !text.take("(")) {
      return new Syntax.Child(base, name, false);
    }
    if (name.local().equals("text") && text.take(")")) {
      return base;
    }
    Syntax call = call(name.toString());
    return base == Start.HERE ? call : new Syntax.Operation("!", base, call);
  }

  private Syntax call(String name) {
    List<Syntax> arguments = new ArrayList<>();
    Map<String, Syntax> properties = new LinkedHashMap<>();
    if (text.take(")")) {
      return new Syntax.Call(name, arguments, properties);
    }
    do {
      String property = text.takePropertyName();
      if (property == null) {
        arguments.add(operation(0));
      } else if (properties.put(property, operation(0)) != null) {
        throw new Mistake("%s has the property %s twice".formatted(name, property));
      }
    } while (text.take(","));
    if (!text.take(")")) {
      throw text.expected("',' or ')'");
    }
    return new Syntax.Call(name, arguments, properties);
  }
}
