package pimap.importer.iflw.channel;

import pimap.importer.iflw.option.Options;
import pimap.importer.xml.Tag;
import pimap.mapping.problem.Hints;

/// SAP's lists of the headers that may cross a channel, which are regular expressions.
public final class HeaderLists {
  /// SAP's `*` covers these, which pimap sends only where they are named.
  static final String ALL_OUTGOING = "*|Authorization|Cookie|X-CSRF-Token|Content-Encoding";

  static final String ALL_INCOMING = "*|Content-Type|Set-Cookie|X-CSRF-Token";

  private HeaderLists() {}

  /// The flow's allowed headers, for a sender.
  static void allowed(Options options, Tag sender) {
    String list = wildcards(options.flow().flowWide("allowedHeaderList"), options);
    if (!list.isEmpty()) {
      sender.set("headers", list);
    }
  }

  /// @param all what `*` becomes
  static void copy(Options options, String key, String all, Tag receiver, String attribute) {
    if (options.has(key)) {
      String list = wildcards(options.fixed(key), options);
      receiver.set(attribute, list.equals("*") ? all : list);
    }
  }

  /// The list in pimap's form. Any other regular expression is refused.
  public static String wildcards(String list, Options options) {
    String plain =
        list.replaceAll("\\(?\\.\\*\\)?", "*").replace("\\.", ".").replaceAll("\\s*\\|\\s*", "|");
    if (!plain.matches("[^\\\\()\\[\\]{}+?^]*") || plain.contains("${")) {
      options.refuse("the header list " + Hints.quote(list));
    }
    return plain;
  }
}
