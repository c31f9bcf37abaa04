package pimap.importer.iflw.option;

import java.util.regex.Pattern;
import pimap.flow.template.Template;
import pimap.importer.xml.Tag;

/// SAP's `${…}` texts, which pimap reads as they are but for escapes.
public final class Expressions {
  private static final Pattern ESCAPE = Pattern.compile(Template.PLACEHOLDER + "|\\\\[nrt}]");

  private Expressions() {}

  /// The text for an attribute that is evaluated.
  public static String of(String text, Options options) {
    // To pimap, $${ is an escape. A date pattern is the shortest way to print a dollar sign.
    return options.flow().parameters().asSettings(text.replace("$${", "${date:now:$}${"));
  }

  /// As [#of], for a text in which SAP reads `\n`, `\r`, `\t` and `\}` as the character they stand
  /// for.
  public static String text(String text, Options options) {
    return of(unescaped(text, options), options);
  }

  /// The text with those four replaced, but not within a `${…}`.
  public static String unescaped(String text, Options options) {
    Parameters parameters = options.flow().parameters();
    boolean settingHasOne =
        Parameters.namesIn(text).stream()
            .anyMatch(
                name -> parameters.resolved("{{" + name + "}}").matches("(?s).*\\\\[nrt}].*"));
    return ESCAPE
        .matcher(settingHasOne ? parameters.fixed(text) : text)
        .replaceAll(found ->
            switch (found.group()) {
              case "\\n" -> "\n";
              case "\\r" -> "\r";
              case "\\t" -> "\t";
              case "\\}" -> "}";
              default -> "$0";
            });
  }

  /// The text for an attribute that is evaluated, where SAP's is not.
  public static String constant(String text, Options options) {
    Parameters parameters = options.flow().parameters();
    return parameters.resolved(text).contains("${")
        ? Tag.literal(parameters.fixed(text).replace("${", "$${"))
        : parameters.asSettings(text);
  }

  /// Sets `test=` or `xpath=`.
  public static Tag condition(String text, Options options, Tag tag) {
    String kind =
        options.choice(
            "expressionType",
            text.strip().startsWith("${") ? "test" : "xpath",
            "XML=xpath",
            "NonXML=test",
            "Non XML=test");
    if (text.isBlank()) {
      options.refuse("it has no condition");
      tag.knownToFail();
    } else if (options.flow().parameters().resolved(text).isBlank()) {
      return tag.setRaw(
          kind, options.flow().parameters().required(text, Form.TEXT, options.subject()));
    }
    return tag.setRaw(kind, of(text.strip(), options));
  }
}
