package pimap.adapters.pgp;

import com.google.auto.service.AutoService;
import jakarta.xml.bind.annotation.XmlAccessType;
import jakarta.xml.bind.annotation.XmlAccessorType;
import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlRootElement;
import jakarta.xml.bind.annotation.XmlType;
import org.jspecify.annotations.Nullable;
import pimap.flow.spi.LoadContext;
import pimap.flow.spi.Step;
import pimap.flow.spi.StepDescriptor;
import pimap.flow.spi.StepType;
import pimap.flow.step.BuiltInStep;
import pimap.mapping.descriptor.DescriptorReader;

/// `<pgp-decrypt>`
@AutoService(StepType.class)
public final class PgpDecryptStep extends BuiltInStep<PgpDecryptStep.Descriptor> {
  /// The element as it is written.
  @XmlRootElement(name = "pgp-decrypt-step", namespace = DescriptorReader.NAMESPACE)
  @XmlType(name = "")
  @XmlAccessorType(XmlAccessType.FIELD)
  public static final class Descriptor extends StepDescriptor {
    @XmlAttribute String credential = "";

    @XmlAttribute(name = "signed-by")
    String signers = "";

    @XmlAttribute @Nullable String signature;
  }

  public PgpDecryptStep() {
    super("pgp-decrypt", Descriptor.class);
  }

  @Override
  public Step create(Descriptor pgp, LoadContext context) {
    return Step.of(new Decryption(pgp, context));
  }
}
