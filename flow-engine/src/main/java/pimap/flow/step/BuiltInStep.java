package pimap.flow.step;

import pimap.flow.spi.NamedElement;
import pimap.flow.spi.StepDescriptor;
import pimap.flow.spi.StepType;

/// A step type whose XSD fragment is the `steps.xsd` of its own package.
public abstract class BuiltInStep<D extends StepDescriptor> extends NamedElement<D>
    implements StepType<D> {
  protected BuiltInStep(String element, Class<D> descriptor) {
    super(element, descriptor, "steps.xsd");
  }
}
