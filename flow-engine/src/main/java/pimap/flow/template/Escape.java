package pimap.flow.template;

import java.net.URL;
import java.util.Arrays;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import pimap.mapping.format.WebText;

/// Where a value lands, and so what must be done to keep it text.
public enum Escape {
  /// Plain text, or a value that is bound and never parsed.
  NONE,
  /// An element's text or an attribute's value.
  XML,
  /// The inside of a JSON string.
  JSON,
  /// A path segment or a query value.
  URL,
  /// The inside of a quoted OData literal. The caller still encodes the whole for the URL.
  ODATA,
  /// The inside of a quoted OData literal, in a text that is already part of a URL.
  ODATA_IN_URL,
  /// A mail or HTTP header. Line breaks become blanks.
  HEADER,
  /// One file's name. A value that is missing, or could reach another folder, is an error.
  FILE_NAME,
  /// A folder. A value may name folders further down, and never one above.
  FOLDER;

  /// Whether `${raw:…}` may opt out.
  boolean allowsRaw() {
    return this != HEADER && !isPath();
  }

  boolean isPath() {
    return this == FILE_NAME || this == FOLDER;
  }

  /// @throws IllegalArgumentException with the reason, if no spelling makes the value safe
  public String apply(String value) {
    return switch (this) {
      case NONE -> value;
      case XML -> replace(value, Escape::inXml);
      case JSON -> replace(value, Escape::inJson);
      case URL -> inUrl(value);
      case ODATA -> value.replace("'", "''");
      case ODATA_IN_URL -> inUrl(ODATA.apply(value));
      case HEADER -> value.replaceAll("[\\p{Cc}\\u2028\\u2029&&[^\\t]]+", " ");
      case FILE_NAME -> inFileName(value);
      case FOLDER -> inFolder(value);
    };
  }

  private static String replace(String value, IntFunction<@Nullable String> spelling) {
    var escaped = new StringBuilder(value.length());
    for (int i = 0; i < value.length(); i++) {
      String special = spelling.apply(value.charAt(i));
      if (special == null) {
        escaped.append(value.charAt(i));
      } else {
        escaped.append(special);
      }
    }
    return escaped.toString();
  }

  private static @Nullable String inXml(int c) {
    return switch (c) {
      case '&' -> "&amp;";
      case '<' -> "&lt;";
      case '>' -> "&gt;";
      case '"' -> "&quot;";
      case '\'' -> "&apos;";
      case '\t', '\n', '\r' -> "&#" + c + ";";
      default -> {
        if (c < ' ' || c >= 0xfffe) {
          throw new IllegalArgumentException("holds U+%04X, which XML cannot carry".formatted(c));
        }
        yield null;
      }
    };
  }

  private static @Nullable String inJson(int c) {
    return switch (c) {
      case '"' -> "\\\"";
      case '\\' -> "\\\\";
      case '\n' -> "\\n";
      case '\r' -> "\\r";
      case '\t' -> "\\t";
      default -> c < ' ' ? "\\u%04x".formatted(c) : null;
    };
  }

  private static String inUrl(String value) {
    if (value.equals("..")) {
      throw new IllegalArgumentException("would lead to another address");
    }
    return WebText.percentEncoded(value);
  }

  private static String inFileName(String value) {
    if (value.indexOf('/') >= 0) {
      throw new IllegalArgumentException("holds a /, so the file would leave its folder");
    }
    return inPath(value);
  }

  private static String inFolder(String value) {
    if (Arrays.asList(value.split("/")).contains("..")) {
      throw new IllegalArgumentException("holds .., so the file would leave its folder");
    }
    return inPath(value);
  }

  private static String inPath(String value) {
    for (int i = 0; i < value.length(); i++) {
      if (value.charAt(i) == '\\' || Character.isISOControl(value.charAt(i))) {
        throw new IllegalArgumentException("holds a \\ or a control character");
      }
    }
    return value;
  }
}
