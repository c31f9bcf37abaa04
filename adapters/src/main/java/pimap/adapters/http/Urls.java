package pimap.adapters.http;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pimap.mapping.format.WebText;
import pimap.mapping.problem.Hints;
import pimap.mapping.problem.ValueException;

/// Makes URLs of what people write.
public final class Urls {
  /// What a URL can't hold, and a `%` that starts no escape.
  private static final Pattern ILLEGAL =
      Pattern.compile("[^\\w\\-.~:/?@!$&'()*+,;=%]+|%(?!\\p{XDigit}{2})");

  private static final Pattern ORIGIN = Pattern.compile("(?i)https?://[^/?#]+");

  private Urls() {}

  /// Encodes blanks and the like, and leaves what is encoded already.
  public static String tidy(String text) {
    return ILLEGAL.matcher(text).replaceAll(illegal -> WebText.percentEncoded(illegal.group()));
  }

  /// @throws ValueException if it is no HTTP address. The error quotes no password.
  public static URI parse(String text) {
    Matcher origin = ORIGIN.matcher(text);
    if (!origin.lookingAt()) {
      throw new ValueException(
          "the address "
              + Hints.quote(shown(text))
              + " does not start with http:// or https://"
              + (text.contains("%3A%2F%2F") ? "; a whole address goes in as ${raw:…}" : ""));
    }
    if (origin.group().contains("@")) {
      throw new ValueException("an address holds no user or password; use credential=\"NAME\"");
    }
    try {
      return new URI(origin.group() + tidy(text.substring(origin.end()))).parseServerAuthority();
    } catch (URISyntaxException e) {
      throw new ValueException(
          "the address " + Hints.quote(shown(text)) + " is wrong: " + e.getReason());
    }
  }

  public static String withQuery(String address, String query) {
    return query.isEmpty() ? address : address + (address.contains("?") ? "&" : "?") + query;
  }

  /// An address for a log: without a query or a password.
  public static String shown(String address) {
    return address.replaceFirst("(?s)\\?.*", "").replaceFirst("^([^/]*//)?[^/]*@", "$1");
  }

  static boolean haveSameOrigin(URI one, URI other) {
    return one.getScheme().equalsIgnoreCase(other.getScheme())
        && one.getRawAuthority().equalsIgnoreCase(other.getRawAuthority());
  }
}
