package pimap.adapters.pgp;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.bouncycastle.bcpg.ArmoredOutputStream;
import org.bouncycastle.bcpg.CompressionAlgorithmTags;
import org.bouncycastle.bcpg.HashAlgorithmTags;
import org.bouncycastle.bcpg.SymmetricKeyAlgorithmTags;
import org.bouncycastle.openpgp.PGPCompressedDataGenerator;
import org.bouncycastle.openpgp.PGPEncryptedDataGenerator;
import org.bouncycastle.openpgp.PGPException;
import org.bouncycastle.openpgp.api.OpenPGPCertificate;
import org.bouncycastle.openpgp.api.OpenPGPMessageGenerator;
import org.bouncycastle.openpgp.api.SignatureParameters;
import org.bouncycastle.openpgp.operator.bc.BcPGPDataEncryptorBuilder;
import org.bouncycastle.openpgp.operator.bc.BcPublicKeyKeyEncryptionMethodGenerator;
import pimap.flow.message.Body;
import pimap.flow.message.BodyWriter;
import pimap.flow.spi.Exchange;
import pimap.flow.spi.LoadContext;
import pimap.flow.spi.Step;
import pimap.flow.template.Escape;
import pimap.flow.template.Template;
import pimap.mapping.problem.DataException;

/// Signs, compresses and encrypts a body.
final class Encryption implements Step.Action {
  private final PgpEncryptStep.Descriptor pgp;
  private final KeyRings keys;
  private final Template recipients;
  private final Template signers;

  Encryption(PgpEncryptStep.Descriptor pgp, LoadContext context) {
    this.pgp = pgp;
    keys = KeyRings.of(pgp.credential, pgp.location(), context);
    recipients = Template.parse(pgp.recipients, Escape.NONE, pgp.location());
    signers = Template.parse(pgp.signers, Escape.NONE, pgp.location());
  }

  @Override
  public void run(Exchange exchange) throws IOException {
    Body plain = exchange.message().body();
    var encrypted = new BodyWriter();
    try {
      var signer =
          new OpenPGPMessageGenerator()
              .setArmored(false)
              .setAllowPadding(false)
              .setCompressionNegotiator((_, _) -> CompressionAlgorithmTags.UNCOMPRESSED);
      if (!pgp.signers.isEmpty()) {
        for (var key : keys.secretKeys(signers.render(exchange))) {
          signer.addSigningKey(key, _ -> keys.password(), withDigest(pgp.digest));
        }
      }
      var cipher = cipher(pgp.cipher, keys.recipients(recipients.render(exchange)));
      // Left to itself, the signer would sign outside the compression, where GnuPG overlooks it.
      try (OutputStream armored =
              pgp.armor
                  ? ArmoredOutputStream.builder().clearHeaders().build(encrypted)
                  : encrypted;
          OutputStream sealed = cipher.open(armored, new byte[8192]);
          OutputStream packed = compressing(pgp.compression, sealed);
          OutputStream signed = signer.open(CloseShieldOutputStream.wrap(packed))) {
        plain.writeTo(signed);
      }
    } catch (PGPException e) {
      throw new DataException(pgp.location(), "can't encrypt: " + e.getMessage(), e);
    }
    exchange
        .message()
        .setBody(
            encrypted
                .toBody()
                .named(plain.name())
                .withMediaType(pgp.armor ? "text/plain" : "application/octet-stream"));
  }

  private static PGPEncryptedDataGenerator cipher(String name, List<OpenPGPCertificate> recipients)
      throws PGPException {
    int algorithm =
        switch (name) {
          case "aes-128" -> SymmetricKeyAlgorithmTags.AES_128;
          case "aes-192" -> SymmetricKeyAlgorithmTags.AES_192;
          default -> SymmetricKeyAlgorithmTags.AES_256;
        };
    var cipher =
        new PGPEncryptedDataGenerator(
            new BcPGPDataEncryptorBuilder(algorithm).setWithIntegrityPacket(true));
    for (OpenPGPCertificate recipient : recipients) {
      if (recipient.getEncryptionKeys().isEmpty()) {
        throw new PGPException(
            "the key "
                + recipient.getPrettyFingerprint()
                + " is expired, revoked, too weak or only for signing");
      }
      recipient
          .getEncryptionKeys()
          .forEach(key ->
              cipher.addMethod(new BcPublicKeyKeyEncryptionMethodGenerator(key.getPGPPublicKey())));
    }
    return cipher;
  }

  private static OutputStream compressing(String name, OutputStream out) throws IOException {
    int algorithm =
        switch (name) {
          case "none" -> CompressionAlgorithmTags.UNCOMPRESSED;
          case "zip" -> CompressionAlgorithmTags.ZIP;
          case "bzip2" -> CompressionAlgorithmTags.BZIP2;
          default -> CompressionAlgorithmTags.ZLIB;
        };
    return new PGPCompressedDataGenerator(algorithm).open(out);
  }

  private static SignatureParameters.Callback withDigest(String name) {
    return new SignatureParameters.Callback() {
      @Override
      public SignatureParameters apply(SignatureParameters parameters) {
        return parameters.setSignatureHashAlgorithm(
            switch (name) {
              case "sha-384" -> HashAlgorithmTags.SHA384;
              case "sha-512" -> HashAlgorithmTags.SHA512;
              default -> HashAlgorithmTags.SHA256;
            });
      }
    };
  }
}
