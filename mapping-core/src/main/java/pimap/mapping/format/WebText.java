package pimap.mapping.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/// Pieces of URLs and HTTP headers.
public final class WebText {
  private static final Pattern CHARSET =
      Pattern.compile("(?i);\\s*charset=\"?([a-z0-9][\\w.:+-]*)");

  private WebText() {}

  /// A value for any part of a URL. Only a query may spell a blank as `+`.
  public static String percentEncoded(String value) {
    return URLEncoder.encode(value, UTF_8).replace("+", "%20");
  }

  /// The encoding that a `Content-Type` names, which Java may not know.
  public static Optional<String> charsetOf(String contentType) {
    return CHARSET.matcher(contentType).results().findFirst().map(found -> found.group(1));
  }

  /// A `Content-Type` without its parameters.
  public static String mediaTypeOf(String contentType) {
    return contentType.replaceFirst(";.*", "").strip().toLowerCase(Locale.ROOT);
  }
}
