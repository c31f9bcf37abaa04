package pimap.flow.step.content;

import com.google.auto.service.AutoService;
import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlRootElement;
import jakarta.xml.bind.annotation.XmlType;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import pimap.flow.message.Body;
import pimap.flow.message.Message;
import pimap.flow.spi.LoadContext;
import pimap.flow.spi.Step;
import pimap.flow.spi.StepDescriptor;
import pimap.flow.spi.StepType;
import pimap.flow.step.BuiltInStep;
import pimap.flow.step.XmlBodies;
import pimap.flow.template.Escape;
import pimap.flow.template.Template;
import pimap.mapping.problem.DescriptorException;

/// `<body>`. Values are escaped for the kind of text that they land in.
@AutoService(StepType.class)
public final class BodyStep extends BuiltInStep<BodyStep.Descriptor> {
  /// The element as it is written.
  @XmlRootElement(name = "body-step")
  @XmlType(name = "")
  public static final class Descriptor extends StepDescriptor {
    @XmlAttribute @Nullable String value;
    @XmlAttribute @Nullable String type;
    @XmlAttribute boolean constant;
  }

  public BodyStep() {
    super("body", Descriptor.class);
  }

  @Override
  public Step create(Descriptor body, LoadContext context) {
    String content = body.innerText();
    if (body.value != null && !content.isBlank()) {
      throw new DescriptorException(body.location(), "<body> takes value= or content, not both");
    }
    boolean followsSap = context.followsSap();
    String text = body.value != null ? body.value : followsSap ? content : unindented(content);
    String type = body.type != null ? body.type : followsSap ? "" : typeOf(text);
    Escape escape =
        switch (type) {
          case "xml", "html" -> Escape.XML;
          case "json" -> Escape.JSON;
          case "form" -> Escape.URL;
          default -> Escape.NONE;
        };
    String mediaType =
        Map.of(
                "xml", "application/xml",
                "html", "text/html",
                "json", "application/json",
                "form", "application/x-www-form-urlencoded",
                "text", "text/plain")
            .get(type);
    Template template =
        Template.parse(body.constant ? text.replace("${", "$${") : text, escape, body.location());
    boolean embedsBody = type.equals("xml") && text.contains("${raw:body}");
    return Step.of(exchange -> {
      Message message = exchange.message();
      Body old = message.body();
      try {
        // A declaration cannot stand inside another document.
        message.setBody(embedsBody ? XmlBodies.withoutDeclaration(old) : old);
        Body made = template.renderBody(exchange);
        old = mediaType == null ? made : made.withMediaType(mediaType);
      } finally {
        message.setBody(old);
      }
    });
  }

  /// A text that starts on a line of its own loses the indentation of the descriptor.
  private static String unindented(String content) {
    return content.matches("(?s)[ \\t]*\\n.*")
        ? content.stripTrailing().stripIndent().replaceFirst("^\\s*\\n", "")
        : content;
  }

  private static String typeOf(String text) {
    if (text.stripLeading().startsWith("<")) {
      return "xml";
    }
    return text.matches("(?s)\\s*(\\{\\s*[\"}]|\\[\\s*([\"{\\[\\]]|\\$\\{.*]\\s*$)).*")
        ? "json"
        : "";
  }
}
