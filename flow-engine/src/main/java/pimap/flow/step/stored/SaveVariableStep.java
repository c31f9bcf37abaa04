package pimap.flow.step.stored;

import com.google.auto.service.AutoService;
import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlRootElement;
import jakarta.xml.bind.annotation.XmlType;
import java.time.Duration;
import pimap.flow.message.Body;
import pimap.flow.message.Message;
import pimap.flow.spi.LoadContext;
import pimap.flow.spi.Step;
import pimap.flow.spi.StepType;
import pimap.flow.step.BuiltInStep;
import pimap.flow.store.Entries;
import pimap.flow.template.Template;

/// `<save-variable>`.
@AutoService(StepType.class)
public final class SaveVariableStep extends BuiltInStep<SaveVariableStep.Descriptor> {
  static final String AREA = "variables\n";

  /// As in SAP, from the last write.
  private static final Duration LIFE = Duration.ofDays(400);

  /// The element as it is written.
  @XmlRootElement(name = "save-variable-step")
  @XmlType(name = "")
  public static final class Descriptor extends Scoped {
    @XmlAttribute String name = "";
    @XmlAttribute String value = "";
  }

  public SaveVariableStep() {
    super("save-variable", Descriptor.class);
  }

  @Override
  public Step create(Descriptor save, LoadContext context) {
    context.describe(save.name);
    String area = AREA + save.owner(context);
    Template name = save.template(save.name);
    Template value = save.template(save.value);
    return Step.of(exchange ->
        Entries.of(exchange, area)
            .put(name.render(exchange), new Message(Body.of(value.render(exchange))), LIFE));
  }
}
