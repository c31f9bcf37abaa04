package pimap.flow.step.stored;

import com.google.auto.service.AutoService;
import jakarta.xml.bind.annotation.XmlAnyElement;
import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlRootElement;
import jakarta.xml.bind.annotation.XmlType;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import pimap.flow.message.Body;
import pimap.flow.message.Message;
import pimap.flow.spi.Block;
import pimap.flow.spi.LoadContext;
import pimap.flow.spi.Step;
import pimap.flow.spi.StepDescriptor;
import pimap.flow.spi.StepType;
import pimap.flow.step.BuiltInStep;
import pimap.flow.store.Entries;
import pimap.flow.template.Escape;
import pimap.flow.template.Template;
import pimap.mapping.problem.DataException;
import pimap.mapping.problem.Hints;

/// `<once>`, which SAP calls the idempotent process call.
@AutoService(StepType.class)
public final class OnceStep extends BuiltInStep<OnceStep.Descriptor> {
  private static final Duration LIFE = Duration.ofDays(90);

  /// The element as it is written.
  @XmlRootElement(name = "once-step")
  @XmlType(name = "")
  public static final class Descriptor extends StepDescriptor {
    @XmlAttribute String id = "";

    @XmlAttribute(name = "on-repeat")
    String onRepeat = "skip";

    @XmlAnyElement(lax = true)
    List<Object> steps = new ArrayList<>();
  }

  public OnceStep() {
    super("once", Descriptor.class);
  }

  @Override
  public Step create(Descriptor once, LoadContext context) {
    context.describe(once.id);
    Block steps = context.block("", once.steps);
    Template idOf = Template.parse(once.id, Escape.NONE, once.location());
    String area = String.join("\n", "once", context.flowName(), context.stepId());
    boolean skipsRepeats = once.onRepeat.equals("skip");
    return (exchange, next) -> {
      String id = idOf.render(exchange);
      if (id.isEmpty()) {
        throw new DataException(
            once.location(), "the id " + idOf + " is empty, so a repeat could not be told");
      }
      Entries seen = Entries.of(exchange, area);
      seen.lock(id);
      boolean isRepeat = seen.get(id).isPresent();
      exchange.message().properties().put("CamelDuplicateMessage", isRepeat);
      if (isRepeat && skipsRepeats) {
        exchange
            .log()
            .info(
                "the id "
                    + Hints.quote(id)
                    + " has been processed before, so its steps are skipped");
        next.run(exchange);
        return;
      }
      boolean goesOn = steps.run(exchange);
      seen.put(id, new Message(Body.EMPTY), LIFE);
      if (goesOn) {
        next.run(exchange);
      }
    };
  }
}
