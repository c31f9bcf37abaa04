package pimap.adapters.pgp;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import org.bouncycastle.openpgp.PGPCompressedData;
import org.bouncycastle.openpgp.PGPEncryptedData;
import org.bouncycastle.openpgp.PGPEncryptedDataList;
import org.bouncycastle.openpgp.PGPException;
import org.bouncycastle.openpgp.PGPKeyPair;
import org.bouncycastle.openpgp.PGPLiteralData;
import org.bouncycastle.openpgp.PGPMarker;
import org.bouncycastle.openpgp.PGPOnePassSignatureList;
import org.bouncycastle.openpgp.PGPPadding;
import org.bouncycastle.openpgp.PGPPublicKeyEncryptedData;
import org.bouncycastle.openpgp.PGPSignature;
import org.bouncycastle.openpgp.PGPSignatureList;
import org.bouncycastle.openpgp.PGPUtil;
import org.bouncycastle.openpgp.api.OpenPGPCertificate;
import org.bouncycastle.openpgp.api.OpenPGPKey;
import org.bouncycastle.openpgp.api.OpenPGPSignature.OpenPGPDocumentSignature;
import org.bouncycastle.openpgp.bc.BcPGPObjectFactory;
import org.bouncycastle.openpgp.operator.bc.BcPGPContentVerifierBuilderProvider;
import org.bouncycastle.openpgp.operator.bc.BcPublicKeyDataDecryptorFactory;
import org.jspecify.annotations.Nullable;
import pimap.flow.message.Body;
import pimap.flow.step.Unpacker;
import pimap.mapping.descriptor.Settings;

/// A decrypted message and its signatures.
///
/// It walks the packets itself, since the library's own reader overlooks the signatures of a
/// compressed message.
final class Opened {
  private final Unpacker unpacker;
  private final List<PGPSignature> signatures = new ArrayList<>();
  private @Nullable Body text;

  /// @throws PGPException or an `IOException`, if the message is wrong or is for none of the keys
  Opened(Body message, List<OpenPGPKey> keys, char[] password, Settings settings)
      throws PGPException, IOException {
    unpacker = new Unpacker(message, settings);
    var packets = new BcPGPObjectFactory(PGPUtil.getDecoderStream(message.open()));
    Object first = packets.nextObject();
    if (!((first instanceof PGPMarker ? packets.nextObject() : first)
        instanceof PGPEncryptedDataList recipients)) {
      throw new PGPException("it is not encrypted by OpenPGP");
    }
    for (PGPEncryptedData recipient : recipients) {
      for (OpenPGPKey key : keys) {
        if (recipient instanceof PGPPublicKeyEncryptedData data
            && key.getSecretKey(data.getKeyIdentifier())
                instanceof OpenPGPKey.OpenPGPSecretKey secret) {
          decrypt(data, secret.unlock(password).getKeyPair());
          return;
        }
      }
    }
    throw new PGPException("it is for none of the secret keys");
  }

  Body text() throws PGPException {
    if (text == null) {
      throw new PGPException("it holds no text");
    }
    return text;
  }

  boolean isSigned() {
    return !signatures.isEmpty();
  }

  /// Whether a signature is right, and by one of these keys while that was valid.
  boolean isSignedBy(List<OpenPGPCertificate> signers) throws PGPException, IOException {
    for (PGPSignature signature : signatures) {
      for (OpenPGPCertificate signer : signers) {
        var key = signer.getSigningKeyFor(signature);
        if (key != null && holds(signature, key)) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean holds(PGPSignature signature, OpenPGPCertificate.OpenPGPComponentKey key)
      throws PGPException, IOException {
    signature.init(new BcPGPContentVerifierBuilderProvider(), key.getPGPPublicKey());
    try (InputStream in = text().open()) {
      for (byte[] piece; (piece = in.readNBytes(8192)).length > 0; ) {
        signature.update(piece);
      }
    }
    var checked = new OpenPGPDocumentSignature(signature, key);
    return checked.verify() && checked.isValid();
  }

  private void decrypt(PGPPublicKeyEncryptedData data, PGPKeyPair key)
      throws PGPException, IOException {
    if (!data.isIntegrityProtected() && !data.isAEAD()) {
      throw new PGPException("it has no integrity check");
    }
    read(data.getDataStream(new BcPublicKeyDataDecryptorFactory(key)), true);
    if (!data.verify()) {
      throw new PGPException("it has been changed");
    }
  }

  private void read(InputStream in, boolean mayBeCompressed) throws PGPException, IOException {
    var packets = new BcPGPObjectFactory(in);
    for (Object packet; (packet = packets.nextObject()) != null; ) {
      switch (packet) {
        case PGPCompressedData packed when mayBeCompressed -> {
          read(packed.getDataStream(), false);
          // Unpacking may stop short of the packet's end, after which signatures can follow.
          packed.getInputStream().transferTo(OutputStream.nullOutputStream());
        }
        case PGPLiteralData literal when text == null ->
            text = unpacker.copy(literal.getDataStream());
        case PGPSignatureList list -> list.forEach(signatures::add);
        case PGPOnePassSignatureList _, PGPMarker _, PGPPadding _ -> {}
        default -> throw new PGPException("it holds a packet that does not belong there");
      }
    }
  }
}
