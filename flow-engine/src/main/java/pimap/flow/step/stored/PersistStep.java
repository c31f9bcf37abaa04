package pimap.flow.step.stored;

import com.google.auto.service.AutoService;
import jakarta.xml.bind.annotation.XmlRootElement;
import jakarta.xml.bind.annotation.XmlType;
import pimap.flow.spi.LoadContext;
import pimap.flow.spi.Step;
import pimap.flow.spi.StepDescriptor;
import pimap.flow.spi.StepType;
import pimap.flow.step.BuiltInStep;

/// `<persist>`.
@AutoService(StepType.class)
public final class PersistStep extends BuiltInStep<PersistStep.Descriptor> {
  /// The element as it is written.
  @XmlRootElement(name = "persist-step")
  @XmlType(name = "")
  public static final class Descriptor extends StepDescriptor {}

  public PersistStep() {
    super("persist", Descriptor.class);
  }

  @Override
  public Step create(Descriptor persist, LoadContext context) {
    String label = "at " + context.stepId();
    return Step.of(exchange -> exchange.log().snapshot(label, exchange.message()));
  }
}
