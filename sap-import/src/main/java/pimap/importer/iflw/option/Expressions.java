package pimap.importer.iflw.option;

import pimap.importer.xml.Tag;

/// SAP's `${…}` texts, which pimap reads as they are but for one form.
public final class Expressions {
  private Expressions() {}

  /// The text for an attribute that is evaluated.
  public static String of(String text, Options options) {
    // To pimap, $${ is an escape. A date pattern is the shortest way to print a dollar sign.
    return options.flow().parameters().asSettings(text.replace("$${", "${date:now:$}${"));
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
