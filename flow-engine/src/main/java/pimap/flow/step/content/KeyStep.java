package pimap.flow.step.content;

import com.google.auto.service.AutoService;
import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlRootElement;
import jakarta.xml.bind.annotation.XmlType;
import pimap.flow.spi.LoadContext;
import pimap.flow.spi.Step;
import pimap.flow.spi.StepType;
import pimap.flow.step.BuiltInStep;
import pimap.flow.template.Placeholder;
import pimap.flow.template.Template;

/// `<key>`, which SAP calls a custom header property.
@AutoService(StepType.class)
public final class KeyStep extends BuiltInStep<KeyStep.Descriptor> {
  /// The element as it is written.
  @XmlRootElement(name = "key-step")
  @XmlType(name = "")
  public static final class Descriptor extends Valued {
    @XmlAttribute String name = "";
  }

  public KeyStep() {
    super("key", Descriptor.class);
  }

  @Override
  public Step create(Descriptor key, LoadContext context) {
    context.describe(key.name);
    Placeholder source = key.value(context, false);
    return Step.of(exchange -> {
      String value = Template.textOf(source.read(exchange));
      if (!value.isEmpty()) {
        exchange.log().key(key.name, value);
      }
    });
  }
}
