package pimap.adapters.pgp;

import com.google.auto.service.AutoService;
import jakarta.xml.bind.annotation.XmlAccessType;
import jakarta.xml.bind.annotation.XmlAccessorType;
import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlRootElement;
import jakarta.xml.bind.annotation.XmlType;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.bouncycastle.openpgp.PGPException;
import org.bouncycastle.openpgp.api.OpenPGPCertificate;
import org.bouncycastle.openpgp.api.OpenPGPKey;
import org.jspecify.annotations.Nullable;
import pimap.flow.message.Body;
import pimap.flow.spi.LoadContext;
import pimap.flow.spi.Step;
import pimap.flow.spi.StepDescriptor;
import pimap.flow.spi.StepType;
import pimap.flow.step.BuiltInStep;
import pimap.flow.template.Escape;
import pimap.flow.template.Template;
import pimap.mapping.descriptor.DescriptorReader;
import pimap.mapping.descriptor.Settings;
import pimap.mapping.problem.DataException;
import pimap.mapping.problem.Location;

/// `<pgp-decrypt>`. The next step sees the text only once all of it has been checked.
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
    super("pgp-decrypt", Descriptor.class, "Decrypts an OpenPGP body, and checks its signature.");
  }

  @Override
  public Step create(Descriptor pgp, LoadContext context) {
    var keys = KeyRings.of(pgp.credential, pgp.location(), context);
    Template signers = Template.parse(pgp.signers, Escape.NONE, pgp.location());
    String rule =
        Objects.requireNonNullElse(pgp.signature, pgp.signers.isEmpty() ? "optional" : "required");
    Settings settings = context.settings();
    return Step.of(exchange -> {
      Body body = exchange.message().body();
      List<OpenPGPKey> own = keys.allSecretKeys();
      List<OpenPGPCertificate> expected =
          pgp.signers.isEmpty() ? keys.allPublicKeys() : keys.publicKeys(signers.render(exchange));
      try {
        var opened = new Opened(body, own, keys.password(), settings);
        checkSignature(opened, rule, expected);
        exchange.message().setBody(opened.text().named(body.name()));
      } catch (PGPException | IOException e) {
        // The library reports changed and cut-off data as an IOException.
        throw new DataException(
            new Location(body.name(), 0), "can't decrypt: " + e.getMessage(), e);
      }
    });
  }

  private static void checkSignature(Opened message, String rule, List<OpenPGPCertificate> expected)
      throws PGPException, IOException {
    if (!message.isSigned()) {
      if (rule.equals("required")) {
        throw new PGPException("it is not signed");
      }
    } else if (rule.equals("none")) {
      throw new PGPException("it is signed, and no signature is expected");
    } else if (!message.isSignedBy(expected)) {
      throw new PGPException("it has no valid signature by an expected key");
    }
  }
}
