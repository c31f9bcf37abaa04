package pimap.adapters.pgp;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.bouncycastle.openpgp.PGPException;
import org.bouncycastle.openpgp.api.OpenPGPCertificate;
import org.bouncycastle.openpgp.api.OpenPGPKey;
import org.jspecify.annotations.Nullable;
import pimap.flow.message.Body;
import pimap.flow.spi.Exchange;
import pimap.flow.spi.LoadContext;
import pimap.flow.spi.Step;
import pimap.flow.template.Escape;
import pimap.flow.template.Template;
import pimap.mapping.descriptor.Settings;
import pimap.mapping.problem.DataException;
import pimap.mapping.problem.Location;

/// Decrypts a body, and hands the text on only once all of it has been checked.
final class Decryption implements Step.Action {
  private final KeyRings keys;
  private final @Nullable Template signers;
  private final String rule;
  private final Settings settings;

  Decryption(PgpDecryptStep.Descriptor pgp, LoadContext context) {
    keys = KeyRings.of(pgp.credential, pgp.location(), context);
    signers =
        pgp.signers.isEmpty() ? null : Template.parse(pgp.signers, Escape.NONE, pgp.location());
    rule = Objects.requireNonNullElse(pgp.signature, signers == null ? "optional" : "required");
    settings = context.settings();
  }

  @Override
  public void run(Exchange exchange) throws IOException {
    Body body = exchange.message().body();
    List<OpenPGPKey> own = keys.allSecretKeys();
    List<OpenPGPCertificate> expected =
        signers == null ? keys.allPublicKeys() : keys.publicKeys(signers.render(exchange));
    try {
      var opened = new Opened(body, own, keys.password(), settings);
      checkSignature(opened, expected);
      exchange.message().setBody(opened.text().named(body.name()));
    } catch (PGPException | IOException e) {
      // The library reports changed and cut-off data as an IOException.
      throw new DataException(new Location(body.name(), 0), "can't decrypt: " + e.getMessage(), e);
    }
  }

  private void checkSignature(Opened message, List<OpenPGPCertificate> expected)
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
