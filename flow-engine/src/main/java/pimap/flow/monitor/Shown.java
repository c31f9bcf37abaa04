package pimap.flow.monitor;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;
import pimap.flow.message.Message;
import pimap.udf.DynamicConfiguration;

/// A message's values as an operator may see them.
public final class Shown {
  private static final Pattern SECRET =
      Pattern.compile(
          "(?i)authori[sz]|auth(?!or|enticated)|cookie|credential|password|passwd|secret|token|api.?key");

  private Shown() {}

  /// Whether the name suggests that its value must be hidden.
  public static boolean isSecret(String name) {
    return SECRET.matcher(name).find();
  }

  public static Map<String, String> headers(Message message) {
    return masked(message.headers());
  }

  public static Map<String, String> properties(Message message) {
    return masked(message.properties());
  }

  /// A name outside the file namespace has its namespace before it.
  public static Map<String, String> dynamic(Message message) {
    Map<String, Object> values = new LinkedHashMap<>();
    message
        .dynamic()
        .entries()
        .forEach((key, value) -> {
          boolean isUsual = key.namespace().equals(DynamicConfiguration.FILE_NAMESPACE);
          values.put((isUsual ? "" : "[" + key.namespace() + "]") + key.name(), value);
        });
    return masked(values);
  }

  private static Map<String, String> masked(Map<String, Object> values) {
    Map<String, String> shown = new LinkedHashMap<>();
    values.forEach(
        (name, value) -> shown.put(name, isSecret(name) ? "(hidden)" : String.valueOf(value)));
    return shown;
  }
}
