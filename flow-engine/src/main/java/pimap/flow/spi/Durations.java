package pimap.flow.spi;

import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import pimap.mapping.descriptor.Settings;
import pimap.mapping.problem.Hints;

/// Reads the `duration` of descriptors and settings: `500ms`, `30s`, `5m`, `12h` or `90d`.
public final class Durations {
  private static final Pattern FORM = Pattern.compile("(\\d{1,9}) ?(ms|s|m|h|d)");

  private Durations() {}

  /// @throws IllegalArgumentException if the text has another form
  public static Duration parse(String text) {
    Matcher duration = FORM.matcher(text.strip());
    if (!duration.matches()) {
      throw new IllegalArgumentException(Hints.quote(text) + " is not a duration such as 30s");
    }
    long amount = Long.parseLong(duration.group(1));
    return switch (duration.group(2)) {
      case "ms" -> Duration.ofMillis(amount);
      case "s" -> Duration.ofSeconds(amount);
      case "m" -> Duration.ofMinutes(amount);
      case "h" -> Duration.ofHours(amount);
      default -> Duration.ofDays(amount);
    };
  }

  /// An attribute's value. One of the wrong form has been reported by the XSD already.
  public static Duration of(@Nullable String attribute, Duration otherwise) {
    return attribute != null && FORM.matcher(attribute.strip()).matches()
        ? parse(attribute)
        : otherwise;
  }

  /// A channel's `timeout`.
  public static Duration timeout(@Nullable String attribute) {
    return of(attribute, Duration.ofSeconds(60));
  }

  public static Duration setting(Settings settings, String name, Duration otherwise) {
    return settings.parsed(name, Durations::parse, "a duration such as 30s").orElse(otherwise);
  }
}
