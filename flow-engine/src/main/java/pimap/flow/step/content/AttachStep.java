package pimap.flow.step.content;

import com.google.auto.service.AutoService;
import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlRootElement;
import jakarta.xml.bind.annotation.XmlType;
import org.jspecify.annotations.Nullable;
import pimap.flow.message.Body;
import pimap.flow.spi.LoadContext;
import pimap.flow.spi.Step;
import pimap.flow.spi.StepDescriptor;
import pimap.flow.spi.StepType;
import pimap.flow.step.BuiltInStep;
import pimap.flow.template.Escape;
import pimap.flow.template.Template;

/// `<attach>`
@AutoService(StepType.class)
public final class AttachStep extends BuiltInStep<AttachStep.Descriptor> {
  /// The element as it is written.
  @XmlRootElement(name = "attach-step")
  @XmlType(name = "")
  public static final class Descriptor extends StepDescriptor {
    @XmlAttribute String name = "";
    @XmlAttribute String value = "${body}";
    @XmlAttribute String to = "log";

    @XmlAttribute(name = "media-type")
    @Nullable String mediaType;
  }

  public AttachStep() {
    super("attach", Descriptor.class);
  }

  @Override
  public Step create(Descriptor attach, LoadContext context) {
    context.describe(attach.name);
    Template name = Template.parse(attach.name, Escape.HEADER, attach.location());
    Template value = Template.parse(attach.value, Escape.NONE, attach.location());
    return Step.of(exchange -> {
      Body content = value.renderBody(exchange);
      Body typed = attach.mediaType == null ? content : content.withMediaType(attach.mediaType);
      if (attach.to.equals("log")) {
        exchange.log().attach(name.render(exchange), typed);
      } else {
        exchange.message().attachments().put(name.render(exchange), typed);
      }
    });
  }
}
