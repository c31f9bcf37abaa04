package pimap.flow.template;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import pimap.flow.message.Errors;
import pimap.flow.message.Fault;
import pimap.flow.message.Message;
import pimap.flow.message.Scope;
import pimap.mapping.problem.Hints;
import pimap.mapping.problem.Location;
import pimap.udf.DynamicConfiguration;

/// Reads what stands between `${` and `}`.
final class Placeholders {
  private static final Pattern DYNAMIC_IN_NAMESPACE = Pattern.compile("\\[(.+)]\\.?(.+)");
  private static final Pattern CALLS_ON_BODY =
      Pattern.compile(
          "(?:(?:in\\.)?body|bodyAs\\((?:java\\.lang\\.)?String\\))(\\.length|\\.\\w+\\(.*)");
  private static final Pattern NAMED =
      Pattern.compile("(?:((?:in\\.)?headers?)|property|exchangeProperty)\\.(.+)");
  private static final Pattern COUNTER = Pattern.compile("([^:]+)(?::(0+))?");

  private static final Map<String, Placeholder> FIXED = new LinkedHashMap<>();
  private static final Map<String, Function<String, Placeholder>> PREFIXED = new LinkedHashMap<>();

  static {
    fixed(
        scope -> scope.message().body(),
        "body",
        "in.body",
        "bodyAs(String)",
        "bodyAs(java.lang.String)");
    fixed(Scope::messageId, "message.id", "id", "exchangeId");
    fixed(scope -> scope.message().type(), "message.type");
    fixed(Scope::flowName, "flow.name", "camelId");
    fixed(_ -> null, "null");
    fixed(Placeholders::fileName, "file:name");
    fixed(scope -> piece(scope, "^.*/"), "file:onlyname");
    fixed(scope -> piece(scope, "^.*/|\\.[^./]*$"), "file:onlyname.noext");
    fixed(scope -> piece(scope, "\\.[^./]*$"), "file:name.noext");
    fixed(scope -> piece(scope, "^.*\\.(?=[^/]*$)|^.*"), "file:ext", "file:name.ext");
    fixed(ofError(Errors::describe), "exception.message", "exception.getMessage()", "exception");
    fixed(ofError(Placeholders::stackTrace), "exception.stacktrace");
    fixed(ofError(e -> e instanceof Fault fault ? fault.status() : null), "exception.status");
    fixed(ofError(e -> e instanceof Fault fault ? fault.body() : null), "exception.body");
    for (String prefix : List.of("header.", "headers.", "in.header.", "in.headers.")) {
      PREFIXED.put(
          prefix,
          text -> MethodCalls.on(text, name -> scope -> scope.message().headers().get(name)));
    }
    for (String prefix : List.of("property.", "exchangeProperty.")) {
      PREFIXED.put(
          prefix,
          text -> MethodCalls.on(text, name -> scope -> scope.message().properties().get(name)));
    }
    PREFIXED.put("dynamic.", Placeholders::dynamic);
    PREFIXED.put("counter:", Placeholders::counter);
    PREFIXED.put("date:", Dates::inProjectZone);
    PREFIXED.put("date-with-timezone:", Dates::inNamedZone);
  }

  private Placeholders() {}

  /// @throws IllegalArgumentException with the reason
  static Placeholder parse(String text, Location location) {
    if (text.contains("${")) {
      return withComputedName(text, location);
    }
    Placeholder fixed = FIXED.get(text);
    if (fixed != null) {
      return fixed;
    }
    Matcher calls = CALLS_ON_BODY.matcher(text);
    if (calls.matches()) {
      return MethodCalls.on(
          "body" + calls.group(1).replaceFirst("^\\.length$", ".length()"),
          _ -> scope -> scope.message().body().text());
    }
    for (var prefix : PREFIXED.entrySet()) {
      if (text.startsWith(prefix.getKey()) && text.length() > prefix.getKey().length()) {
        return prefix.getValue().apply(text.substring(prefix.getKey().length()));
      }
    }
    String rest = text.replaceFirst("^[^.:]*[.:]?", "");
    List<String> meant = new ArrayList<>(FIXED.keySet());
    PREFIXED.keySet().forEach(prefix -> meant.add(prefix + (rest.isEmpty() ? text : rest)));
    throw new IllegalArgumentException("reads nothing that is known" + Hints.nearest(text, meant));
  }

  /// An inner value is only ever a part of a name, so a message cannot choose what is called.
  private static Placeholder withComputedName(String text, Location location) {
    Matcher named = NAMED.matcher(text);
    if (!named.matches()
        || named.group(2).replaceAll(Template.PLACEHOLDER, "").matches("(?s).*[(\\[].*")) {
      throw new IllegalArgumentException(
          "has a ${…} within it, which only the name of a header or property may have");
    }
    Template name = Template.parse(named.group(2), Escape.NONE, location);
    boolean isHeader = named.group(1) != null;
    return scope ->
        (isHeader ? scope.message().headers() : scope.message().properties())
            .get(name.render(scope));
  }

  private static void fixed(Placeholder placeholder, String... names) {
    for (String name : names) {
      FIXED.put(name, placeholder);
    }
  }

  private static Placeholder ofError(Function<Throwable, @Nullable Object> part) {
    return scope -> scope.error().map(part).orElse(null);
  }

  private static String stackTrace(Throwable error) {
    var text = new StringWriter();
    error.printStackTrace(new PrintWriter(text));
    return text.toString();
  }

  private static @Nullable String fileName(Scope scope) {
    Message message = scope.message();
    return message.header("CamelFileName").orElse(message.dynamic().get("FileName"));
  }

  private static @Nullable String piece(Scope scope, String unwanted) {
    String name = fileName(scope);
    return name == null ? null : name.replaceAll(unwanted, "");
  }

  private static Placeholder dynamic(String key) {
    Matcher qualified = DYNAMIC_IN_NAMESPACE.matcher(key);
    String namespace =
        qualified.matches() ? qualified.group(1) : DynamicConfiguration.FILE_NAMESPACE;
    String name = qualified.matches() ? qualified.group(2) : key;
    return scope -> scope.message().dynamic().get(namespace, name);
  }

  private static Placeholder counter(String text) {
    Matcher counter = COUNTER.matcher(text);
    if (!counter.matches()) {
      throw new IllegalArgumentException("should have the form counter:NAME:000000");
    }
    String name = counter.group(1);
    int width = counter.group(2) == null ? 0 : counter.group(2).length();
    return scope -> {
      String digits = Long.toString(scope.counter(name));
      return "0".repeat(Math.max(0, width - digits.length())) + digits;
    };
  }
}
