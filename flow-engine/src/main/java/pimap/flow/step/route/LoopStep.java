package pimap.flow.step.route;

import com.google.auto.service.AutoService;
import jakarta.xml.bind.annotation.XmlAnyElement;
import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlRootElement;
import jakarta.xml.bind.annotation.XmlType;
import java.util.ArrayList;
import java.util.List;
import pimap.flow.spi.Block;
import pimap.flow.spi.LoadContext;
import pimap.flow.spi.Step;
import pimap.flow.spi.StepType;
import pimap.flow.step.BuiltInStep;
import pimap.flow.step.xpath.Payload;
import pimap.mapping.format.Limits;
import pimap.mapping.problem.DataException;

/// `<loop>`, SAP's looping process call. The condition is asked after each pass.
@AutoService(StepType.class)
public final class LoopStep extends BuiltInStep<LoopStep.Descriptor> {
  /// The element as it is written.
  @XmlRootElement(name = "loop-step")
  @XmlType(name = "")
  public static final class Descriptor extends Conditional {
    @XmlAttribute int max = 1000;

    @XmlAttribute(name = "at-max")
    String atMax = "fail";

    @XmlAnyElement(lax = true)
    List<Object> steps = new ArrayList<>();
  }

  public LoopStep() {
    super("loop", Descriptor.class);
  }

  @Override
  public Step create(Descriptor loop, LoadContext context) {
    Block steps = context.block("each pass", loop.steps);
    Condition condition = loop.condition(context);
    context.describe("while " + condition.text());
    Limits limits = context.settings().limits();
    return (exchange, next) -> {
      int passes = 0;
      do {
        if (passes == loop.max) {
          if (loop.atMax.equals("fail")) {
            throw new DataException(
                loop.location(),
                "%s still holds after max=%d passes".formatted(condition.text(), passes));
          }
          break;
        }
        exchange.message().properties().put("CamelLoopIndex", passes++);
        if (!steps.run(exchange)) {
          return;
        }
      } while (condition.holds(exchange, new Payload(exchange, limits)));
      next.run(exchange);
    };
  }
}
