package pimap.flow.step.content;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.auto.service.AutoService;
import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlRootElement;
import jakarta.xml.bind.annotation.XmlType;
import org.jspecify.annotations.Nullable;
import pimap.flow.message.BodyWriter;
import pimap.flow.spi.LoadContext;
import pimap.flow.spi.Step;
import pimap.flow.spi.StepDescriptor;
import pimap.flow.spi.StepType;
import pimap.flow.step.BuiltInStep;
import pimap.flow.step.xpath.Payload;
import pimap.flow.step.xpath.XPath;
import pimap.flow.template.Escape;
import pimap.mapping.format.Limits;

/// `<filter>`
@AutoService(StepType.class)
public final class FilterStep extends BuiltInStep<FilterStep.Descriptor> {
  /// The element as it is written.
  @XmlRootElement(name = "filter-step")
  @XmlType(name = "")
  public static final class Descriptor extends StepDescriptor {
    @XmlAttribute String xpath = "";
    @XmlAttribute String as = "xml";
    @XmlAttribute @Nullable String root;
  }

  public FilterStep() {
    super("filter", Descriptor.class);
  }

  @Override
  public Step create(Descriptor filter, LoadContext context) {
    context.describe(filter.asWritten("xpath"));
    var path = new XPath(filter.xpath, filter, context);
    Limits limits = context.settings().limits();
    Escape forText = filter.root == null ? Escape.NONE : Escape.XML;
    boolean isXml = filter.root != null || filter.as.equals("xml");
    return Step.of(exchange -> {
      var payload = new Payload(exchange, limits);
      var out = new BodyWriter();
      out.write((filter.root == null ? "" : "<" + filter.root + ">").getBytes(UTF_8));
      switch (filter.as) {
        case "xml" -> path.write(payload, forText, out);
        case "boolean" -> out.write(String.valueOf(path.holds(payload)).getBytes(UTF_8));
        default -> out.write(forText.apply(String.join("", path.strings(payload))).getBytes(UTF_8));
      }
      out.write((filter.root == null ? "" : "</" + filter.root + ">").getBytes(UTF_8));
      exchange
          .message()
          .setBody(
              out.toBody()
                  .withCharset(UTF_8)
                  .withMediaType(isXml ? "application/xml" : "text/plain"));
    });
  }
}
