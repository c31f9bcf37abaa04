package pimap.adapters.http;

import java.nio.charset.Charset;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import pimap.flow.message.Body;
import pimap.mapping.format.WebText;

/// Carries a body's media type and encoding in a `Content-Type`.
public final class ContentTypes {
  /// JSON and forms define no such parameter, and some servers refuse it.
  private static final Pattern TAKES_CHARSET = Pattern.compile("(?i)text/[^;]*|[^;]*xml");

  private ContentTypes() {}

  /// The body as the type describes it. An encoding that it knows already stays, and an unknown one
  /// counts as none.
  public static Body applyTo(Body body, @Nullable String type) {
    if (type == null) {
      return body;
    }
    Body typed = body.withMediaType(WebText.mediaTypeOf(type));
    return WebText.charsetOf(type)
        .filter(_ -> body.charset() == null)
        .map(name -> typed.withCharset(Charset.forName(name, null)))
        .orElse(typed);
  }

  /// The type with the body's encoding, if it is one that takes that.
  public static String withCharsetOf(Body body, String type) {
    Charset charset = body.charset();
    return charset != null && TAKES_CHARSET.matcher(type).matches()
        ? type + "; charset=" + charset.name()
        : type;
  }
}
