package pimap.flow.step.route;

import com.google.auto.service.AutoService;
import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlRootElement;
import jakarta.xml.bind.annotation.XmlType;
import pimap.flow.spi.Block;
import pimap.flow.spi.LoadContext;
import pimap.flow.spi.Step;
import pimap.flow.spi.StepDescriptor;
import pimap.flow.spi.StepType;
import pimap.flow.step.BuiltInStep;

/// `<run subflow>`, SAP's process call.
@AutoService(StepType.class)
public final class RunStep extends BuiltInStep<RunStep.Descriptor> {
  /// The element as it is written.
  @XmlRootElement(name = "run-step")
  @XmlType(name = "")
  public static final class Descriptor extends StepDescriptor {
    @XmlAttribute String subflow = "";
  }

  public RunStep() {
    super("run", Descriptor.class);
  }

  @Override
  public Step create(Descriptor run, LoadContext context) {
    context.describe(run.subflow);
    Block subflow = context.subflow(run.subflow, run.location());
    return (exchange, next) -> subflow.then(next).run(exchange);
  }
}
