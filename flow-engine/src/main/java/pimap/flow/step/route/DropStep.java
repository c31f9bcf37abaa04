package pimap.flow.step.route;

import com.google.auto.service.AutoService;
import jakarta.xml.bind.annotation.XmlRootElement;
import jakarta.xml.bind.annotation.XmlType;
import pimap.flow.spi.LoadContext;
import pimap.flow.spi.Step;
import pimap.flow.spi.StepType;
import pimap.flow.step.BuiltInStep;
import pimap.flow.step.xpath.Payload;
import pimap.mapping.format.Limits;

/// `<drop>`
@AutoService(StepType.class)
public final class DropStep extends BuiltInStep<DropStep.Descriptor> {
  /// The element as it is written.
  @XmlRootElement(name = "drop-step")
  @XmlType(name = "")
  public static final class Descriptor extends Conditional {}

  public DropStep() {
    super("drop", Descriptor.class);
  }

  @Override
  public Step create(Descriptor drop, LoadContext context) {
    if (!drop.hasCondition()) {
      return (_, _) -> {};
    }
    Condition condition = drop.condition(context);
    context.describe(condition.text());
    Limits limits = context.settings().limits();
    return (exchange, next) -> {
      if (!condition.holds(exchange, new Payload(exchange, limits))) {
        next.run(exchange);
      }
    };
  }
}
