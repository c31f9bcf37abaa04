package pimap.flow.step.collect;

import com.google.auto.service.AutoService;
import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlRootElement;
import jakarta.xml.bind.annotation.XmlType;
import org.jspecify.annotations.Nullable;
import pimap.flow.spi.LoadContext;
import pimap.flow.spi.Step;
import pimap.flow.spi.StepDescriptor;
import pimap.flow.spi.StepType;
import pimap.flow.step.BuiltInStep;

/// `<collect>`, which SAP calls the aggregator.
@AutoService(StepType.class)
public final class CollectStep extends BuiltInStep<CollectStep.Descriptor> {
  /// The element as it is written.
  @XmlRootElement(name = "collect-step")
  @XmlType(name = "")
  public static final class Descriptor extends StepDescriptor {
    @XmlAttribute String key = "";
    @XmlAttribute @Nullable String count;
    @XmlAttribute @Nullable String until;
    @XmlAttribute @Nullable String sequence;
    @XmlAttribute String timeout = "";

    @XmlAttribute(name = "timeout-from")
    String timeoutFrom = "last";
  }

  public CollectStep() {
    super("collect", Descriptor.class);
  }

  @Override
  public Step create(Descriptor collect, LoadContext context) {
    context.describe(collect.key);
    return new Collecting(collect, context);
  }
}
