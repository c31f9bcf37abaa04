package pimap.flow.step.map;

import com.google.auto.service.AutoService;
import jakarta.xml.bind.annotation.XmlRootElement;
import jakarta.xml.bind.annotation.XmlType;
import pimap.flow.spi.LoadContext;
import pimap.flow.spi.Step;
import pimap.flow.spi.StepType;
import pimap.flow.step.BuiltInStep;

/// `<xslt>`: `<map>` under the name that Cloud Integration's users look for.
@AutoService(StepType.class)
public final class XsltStep extends BuiltInStep<XsltStep.Descriptor> {
  /// The element as it is written.
  @XmlRootElement(name = "xslt-step")
  @XmlType(name = "")
  public static final class Descriptor extends MappingElement {}

  public XsltStep() {
    super("xslt", Descriptor.class);
  }

  @Override
  public Step create(Descriptor xslt, LoadContext context) {
    return xslt.compile(context);
  }
}
