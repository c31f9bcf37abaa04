package pimap.flow.step.convert;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.auto.service.AutoService;
import java.nio.charset.Charset;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javax.xml.namespace.QName;
import pimap.flow.message.Body;
import pimap.flow.spi.LoadContext;
import pimap.flow.spi.Step;
import pimap.flow.spi.StepType;
import pimap.flow.step.BuiltInStep;
import pimap.flow.step.Choices;
import pimap.flow.step.XmlBodies;
import pimap.mapping.convert.Conversion;
import pimap.mapping.convert.CsvStyle;
import pimap.mapping.convert.CsvTarget;
import pimap.mapping.convert.CsvToXml;
import pimap.mapping.convert.JsonToXml;
import pimap.mapping.convert.XmlToCsv;
import pimap.mapping.convert.XmlToJson;
import pimap.mapping.flat.Layout;
import pimap.mapping.format.Limits;
import pimap.mapping.problem.DescriptorException;
import pimap.mapping.problem.Location;
import pimap.mapping.stream.ElementPath;
import pimap.mapping.text.CsvReader;
import pimap.mapping.text.Dialect;
import pimap.mapping.text.TextInput;
import pimap.mapping.text.TextOutput;

/// `<convert>`. The other side of every conversion is XML.
@AutoService(StepType.class)
public final class ConvertStep extends BuiltInStep<ConvertElement> {
  private static final String XML = "application/xml";

  /// The attributes that each conversion reads. Any other would be ignored, and so is a mistake.
  private static final Map<String, String> ATTRIBUTES =
      Map.of(
          "from csv",
              "record schema namespace columns separator quote header marker skip trim encoding",
          "to csv", "for record columns separator quote header parent attributes line-end encoding",
          "from json", "root namespace prefixes prefix-separator encoding",
          "to json", "keep-root arrays prefixes prefix-separator",
          "from flat", "layout",
          "to flat", "layout");

  private record Plan(Conversion conversion, String mediaType, Charset charset) {}

  public ConvertStep() {
    super("convert", ConvertElement.class);
  }

  @Override
  public Step create(ConvertElement convert, LoadContext context) {
    Choices.Choice way = new Choices().or("from", convert.from).or("to", convert.to).one(convert);
    String kind = way.name() + " " + way.value();
    context.describe(kind);
    List<String> known = List.of((ATTRIBUTES.get(kind) + " label " + way.name()).split(" "));
    for (String attribute : convert.attributeNames()) {
      if (!known.contains(attribute)) {
        context
            .problems()
            .error(convert.location(), attribute + " has no meaning in a conversion " + kind);
      }
    }
    Charset charset = TextInput.charsetNamed(convert.encoding, convert.location());
    Plan plan = plan(kind, convert, Objects.requireNonNullElse(charset, UTF_8), context);
    Limits limits = context.settings().limits();
    return Step.of(exchange -> {
      Body body = exchange.message().body();
      Body source =
          convert.to != null
              ? XmlBodies.asXml(body, limits)
              : charset != null ? body.withCharset(charset) : body;
      Body result = Body.writtenBy(out -> plan.conversion().convert(source::input, out, limits));
      exchange
          .message()
          .setBody(
              result
                  .named(body.name() + ", converted")
                  .withMediaType(plan.mediaType())
                  .withCharset(plan.charset()));
    });
  }

  private static Plan plan(
      String kind, ConvertElement convert, Charset charset, LoadContext context) {
    boolean followsSap = context.followsSap();
    return switch (kind) {
      case "from csv" -> new Plan(fromCsv(convert, followsSap), XML, UTF_8);
      case "to csv" -> new Plan(toCsv(convert, charset, followsSap), "text/csv", charset);
      case "from json" -> new Plan(fromJson(convert, followsSap), XML, UTF_8);
      case "to json" -> new Plan(toJson(convert, followsSap), "application/json", UTF_8);
      default -> {
        if (convert.layout == null) {
          throw new DescriptorException(convert.location(), "a flat file needs its layout=");
        }
        Layout layout = Layout.load(convert.resolve(convert.layout), context.settings());
        yield convert.from != null
            ? new Plan(layout.toXml(), XML, UTF_8)
            : new Plan(layout.fromXml(), "text/plain", layout.charset());
      }
    };
  }

  private static Conversion fromCsv(ConvertElement convert, boolean followsSap) {
    Location at = convert.location();
    if (convert.schema != null && (convert.record == null || !convert.columns.isEmpty())) {
      throw new DescriptorException(
          at, "with schema=, record= names the row, whose fields are the columns");
    }
    String record = Objects.requireNonNullElse(convert.record, "rows/row");
    CsvTarget target =
        convert.schema != null
            ? CsvTarget.of(record, convert.resolve(convert.schema), at)
            : CsvTarget.of(record, convert.namespace, convert.columnNames(), at);
    CsvToXml.Header header =
        switch (convert.header) {
          case "true" -> CsvToXml.Header.NAMES;
          case "false" -> CsvToXml.Header.NONE;
          default -> CsvToXml.Header.IGNORED;
        };
    if (header != CsvToXml.Header.NAMES && target.columns().isEmpty()) {
      throw new DescriptorException(
          at, "without a header, the names must come from columns= or schema=");
    }
    var options =
        new CsvReader.Options(
            convert.separator == null ? null : Dialect.separatorNamed(convert.separator),
            Dialect.quoteNamed(convert.quote),
            convert.trim && !followsSap,
            convert.skip,
            target.columns().size());
    return new CsvToXml(target, options, header, convert.marker, followsSap);
  }

  private static Conversion toCsv(ConvertElement convert, Charset charset, boolean followsSap) {
    if (convert.reader == null && !followsSap) {
      throw new DescriptorException(
          convert.location(),
          "say who reads the CSV: for=\"programs\" writes each value exactly, and for=\"people\" so that a spreadsheet runs none as a formula");
    }
    CsvStyle style =
        convert.reader == null
            ? CsvStyle.SAP
            : CsvStyle.valueOf(convert.reader.toUpperCase(Locale.ROOT));
    String separator = Dialect.separatorNamed(Objects.requireNonNullElse(convert.separator, ","));
    String lineEnd =
        Objects.requireNonNullElse(convert.lineEnd, style == CsvStyle.PEOPLE ? "crlf" : "lf");
    return new XmlToCsv(
        convert.path(Objects.requireNonNullElse(convert.record, "/*/*")),
        convert.columnNames(),
        convert.parent == null ? null : convert.path(convert.parent),
        convert.attributes,
        new XmlToCsv.Format(
            style,
            new Dialect(separator, Dialect.quoteNamed(convert.quote), false),
            !convert.header.equals("false"),
            charset,
            TextOutput.lineEndNamed(lineEnd)));
  }

  private static Conversion fromJson(ConvertElement convert, boolean followsSap) {
    QName root = convert.root == null ? null : new QName(convert.namespace, convert.root);
    return new JsonToXml(root, convert.jsonPrefixes(), convert.prefixSeparator, followsSap);
  }

  private static Conversion toJson(ConvertElement convert, boolean followsSap) {
    Map<String, String> byNamespace = new HashMap<>();
    convert.jsonPrefixes().forEach((prefix, namespace) -> byNamespace.put(namespace, prefix));
    List<ElementPath> arrays =
        Stream.of(convert.arrays.split("\\s+"))
            .filter(path -> !path.isEmpty())
            .map(convert::path)
            .toList();
    return new XmlToJson(
        convert.keepsRoot,
        arrays,
        convert.prefixes == null ? null : byNamespace,
        convert.prefixSeparator,
        followsSap);
  }
}
