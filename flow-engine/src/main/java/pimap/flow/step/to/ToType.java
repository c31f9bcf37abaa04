package pimap.flow.step.to;

import com.google.auto.service.AutoService;
import jakarta.xml.bind.annotation.XmlAnyElement;
import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlRootElement;
import jakarta.xml.bind.annotation.XmlType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pimap.flow.spi.LoadContext;
import pimap.flow.spi.NamedElement;
import pimap.flow.spi.Step;
import pimap.flow.spi.StepDescriptor;
import pimap.flow.spi.StepType;

/// `<to>`: hands the message to a receiver, which is retried by itself.
@AutoService(StepType.class)
public final class ToType extends NamedElement<ToType.Element> implements StepType<ToType.Element> {
  /// The bound element.
  @XmlRootElement(name = "to-step")
  @XmlType(name = "")
  public static final class Element extends StepDescriptor {
    @XmlAttribute @Nullable Integer retries;

    @XmlAttribute(name = "retry-delay")
    @Nullable String retryDelay;

    @XmlAnyElement(lax = true)
    List<Object> channel = new ArrayList<>();
  }

  public ToType() {
    super("to", Element.class, "to.xsd");
  }

  @Override
  public Step create(Element to, LoadContext context) {
    return context.delivery(
        to.channel, context.retries().with(to.retries, to.retryDelay), to.location());
  }
}
