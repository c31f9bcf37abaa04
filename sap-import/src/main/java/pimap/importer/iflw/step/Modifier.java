package pimap.importer.iflw.step;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import pimap.importer.iflw.bpmn.Row;
import pimap.importer.iflw.option.Expressions;
import pimap.importer.iflw.option.Form;
import pimap.importer.iflw.option.Options;
import pimap.importer.iflw.option.Parameters;
import pimap.importer.xml.Tag;
import pimap.mapping.problem.Hints;

/// The content modifier: all headers, then all properties, then the body.
final class Modifier {
  private Modifier() {}

  static List<Tag> translate(Options options) {
    // Old exports repeat each row of the tables in a key of its own.
    options.passMatching("(HEADER|property)_\\d+");
    var steps = new ArrayList<Tag>();
    for (String target : List.of("header", "property")) {
      for (Row row : options.table(target + "Table")) {
        steps.add(
            row.cell("Action").equals("Delete")
                ? removal(row, target, options)
                : assignment(row, target, options));
      }
    }
    String body = options.raw("wrapContent");
    boolean isConstant =
        options
            .choice("bodyType", "expression", "expression=expression", "constant=constant")
            .equals("constant");
    if (!body.isEmpty()) {
      Tag tag = new Tag("body");
      String value =
          isConstant
              ? options.flow().parameters().asSettings(body)
              : Expressions.text(body, options);
      // Settings are read in attributes only.
      steps.add(
          value.equals(body) && !value.contains("{{") && !body.isBlank()
              ? tag.text(body)
              : tag.setRaw("value", value));
      if (isConstant) {
        tag.set("constant", "true");
      }
    }
    return steps;
  }

  /// The name is `$name=x`, or `$include=x*` with perhaps `,$exclude=xy*`.
  private static Tag removal(Row row, String target, Options options) {
    String names =
        row.cell("Name").strip().replaceFirst("^\\$(name|include)=", "").replace(".*", "*");
    List<String> parts =
        List.of(options.flow().parameters().asSettings(names).split(",?\\$exclude=", 2));
    Tag remove = new Tag("remove").setRaw(target, parts.getFirst());
    return parts.size() == 1 || parts.getLast().isEmpty()
        ? remove
        : remove.setRaw("except", parts.getLast());
  }

  private static Tag assignment(Row row, String target, Options options) {
    Parameters parameters = options.flow().parameters();
    // The oldest exports give their cells no ids.
    boolean hasIds = row.cells().containsKey("Name");
    String name = parameters.asSettings((hasIds ? row.cell("Name") : row.cell(0)).strip());
    String source = parameters.fixed(hasIds ? row.cell("Type") : row.cell(2));
    String value = hasIds ? row.cell("Value") : row.cell(3);
    if (source.endsWith("persisted variables")) {
      Tag load =
          Stores.named(
              new Tag("load-variable"),
              "name",
              parameters.asSettings(value.strip()),
              source.startsWith("global"),
              options);
      load.setRaw(target, name);
      return row.cell("Default").isEmpty()
          ? load
          : load.setRaw("default", Expressions.of(row.cell("Default"), options));
    }
    Tag set = new Tag("set").setRaw(target, name);
    switch (source) {
      case "constant", "external parameter", "" ->
          set.setRaw("constant", parameters.asSettings(value));
      case "xpath" ->
          set.setRaw("xpath", parameters.required(value.strip(), Form.TEXT, name + " xpath"));
      default -> set.setRaw("value", template(source, value, options));
    }
    String type =
        source.matches("xpath|expression")
            ? typeOf(hasIds ? row.cell("Datatype") : row.cell(1), source, options)
            : "";
    return type.isEmpty() ? set : set.set("type", type);
  }

  /// The value of a row of any source type but XPath and variable, as an expression.
  static String template(String source, String value, Options options) {
    String name = value.strip();
    return switch (source) {
      case "constant", "external parameter" -> Expressions.constant(value, options);
      case "expression" -> Expressions.text(value, options);
      case "header", "property" -> {
        if (name.contains("${")) {
          options.note(
              Hints.quote(name)
                  + " is taken as the name of a "
                  + source
                  + ", as in SAP, and none has that name");
          yield "${null}";
        }
        yield name.isEmpty()
            ? "${null}"
            : "${" + source + "." + options.flow().parameters().asSettings(name) + "}";
      }
      case "numberRange" -> {
        options.note(
            "the number range "
                + name
                + " is a counter from 1, since its limits and length are not exported");
        yield "${counter:" + options.flow().parameters().asSettings(name) + "}";
      }
      default -> {
        options.refuse("the source type " + Hints.quote(source));
        yield "";
      }
    };
  }

  private static String typeOf(String javaType, String source, Options options) {
    return switch (javaType.strip().replaceFirst(".*\\.", "").toLowerCase(Locale.ROOT)) {
      case "", "object" -> "";
      case "string" -> source.equals("xpath") ? "" : "text";
      case "integer", "int", "long", "short", "biginteger" -> "integer";
      case "double", "float", "bigdecimal" -> "number";
      case "boolean" -> "boolean";
      case "nodelist", "node", "document", "element" -> "xml";
      default -> {
        options.note("a value of the type " + Hints.quote(javaType) + " is read as text");
        yield "text";
      }
    };
  }
}
