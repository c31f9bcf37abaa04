package pimap.flow.step.route;

import com.google.auto.service.AutoService;
import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlRootElement;
import jakarta.xml.bind.annotation.XmlType;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import pimap.flow.message.Body;
import pimap.flow.message.Fault;
import pimap.flow.spi.LoadContext;
import pimap.flow.spi.Step;
import pimap.flow.spi.StepType;
import pimap.flow.step.BuiltInStep;
import pimap.flow.step.xpath.Payload;
import pimap.flow.template.Escape;
import pimap.flow.template.Template;
import pimap.mapping.format.Limits;

/// `<fail>`
@AutoService(StepType.class)
public final class FailStep extends BuiltInStep<FailStep.Descriptor> {
  /// The element as it is written.
  @XmlRootElement(name = "fail-step")
  @XmlType(name = "")
  public static final class Descriptor extends Conditional {
    @XmlAttribute @Nullable String message;
    @XmlAttribute int status;
    @XmlAttribute boolean retry;

    @XmlAttribute(name = "with-body")
    boolean withBody;
  }

  public FailStep() {
    super("fail", Descriptor.class);
  }

  @Override
  public Step create(Descriptor fail, LoadContext context) {
    Template message =
        Template.parse(
            Objects.toString(fail.message, "the flow ended with <fail>"),
            Escape.NONE,
            fail.location());
    Condition condition = fail.hasCondition() ? fail.condition(context) : null;
    Limits limits = context.settings().limits();
    return Step.of(exchange -> {
      if (condition == null || condition.holds(exchange, new Payload(exchange, limits))) {
        throw new Fault(
            fail.retry ? Fault.Kind.PASSING : Fault.Kind.RAISED,
            message.render(exchange),
            fail.status,
            fail.withBody ? exchange.message().body() : Body.EMPTY);
      }
    });
  }
}
