package pimap.adapters.pgp;

import com.google.auto.service.AutoService;
import jakarta.xml.bind.annotation.XmlAccessType;
import jakarta.xml.bind.annotation.XmlAccessorType;
import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlRootElement;
import jakarta.xml.bind.annotation.XmlType;
import pimap.flow.spi.LoadContext;
import pimap.flow.spi.Step;
import pimap.flow.spi.StepDescriptor;
import pimap.flow.spi.StepType;
import pimap.flow.step.BuiltInStep;
import pimap.mapping.descriptor.DescriptorReader;

/// `<pgp-encrypt>`
@AutoService(StepType.class)
public final class PgpEncryptStep extends BuiltInStep<PgpEncryptStep.Descriptor> {
  /// The element as it is written.
  @XmlRootElement(name = "pgp-encrypt-step", namespace = DescriptorReader.NAMESPACE)
  @XmlType(name = "")
  @XmlAccessorType(XmlAccessType.FIELD)
  public static final class Descriptor extends StepDescriptor {
    @XmlAttribute String credential = "";

    @XmlAttribute(name = "for")
    String recipients = "";

    @XmlAttribute(name = "signed-by")
    String signers = "";

    @XmlAttribute boolean armor = true;
    @XmlAttribute String cipher = "aes-256";
    @XmlAttribute String digest = "sha-256";
    @XmlAttribute String compression = "zlib";
  }

  public PgpEncryptStep() {
    super("pgp-encrypt", Descriptor.class);
  }

  @Override
  public Step create(Descriptor pgp, LoadContext context) {
    context.describe(pgp.recipients);
    return Step.of(new Encryption(pgp, context));
  }
}
