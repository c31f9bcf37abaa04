package pimap.adapters.pgp;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.bouncycastle.openpgp.api.OpenPGPCertificate;
import org.bouncycastle.openpgp.api.OpenPGPKey;
import org.bouncycastle.openpgp.api.OpenPGPKeyReader;
import pimap.adapters.signin.SignIn;
import pimap.flow.message.Errors;
import pimap.flow.spi.LoadContext;
import pimap.mapping.problem.DataException;
import pimap.mapping.problem.Hints;
import pimap.mapping.problem.Location;

/// The keys in a credential's files. They are read at each use, so a renewed key needs no restart.
record KeyRings(SignIn signIn, Location usedAt) {
  static KeyRings of(String credential, Location usedAt, LoadContext context) {
    return new KeyRings(SignIn.of(credential, usedAt, context), usedAt);
  }

  /// @param userIds separated by `|`; each must be a part of some key's user id
  List<OpenPGPCertificate> publicKeys(String userIds) throws IOException {
    return named(userIds, read("public-keys"), "public-keys", _ -> true);
  }

  /// As [#publicKeys], without those that have been replaced by one that can encrypt.
  List<OpenPGPCertificate> recipients(String userIds) throws IOException {
    return named(
        userIds, read("public-keys"), "public-keys", key -> !key.getEncryptionKeys().isEmpty());
  }

  /// @param userIds as for [#publicKeys]
  List<OpenPGPKey> secretKeys(String userIds) throws IOException {
    return named(userIds, allSecretKeys(), "secret-keys", key -> !key.getSigningKeys().isEmpty());
  }

  List<OpenPGPCertificate> allPublicKeys() throws IOException {
    return signIn.file("public-keys").isPresent() ? read("public-keys") : List.of();
  }

  List<OpenPGPKey> allSecretKeys() throws IOException {
    return read("secret-keys").stream()
        .filter(OpenPGPKey.class::isInstance)
        .map(OpenPGPKey.class::cast)
        .toList();
  }

  char[] password() {
    return signIn.get("key-password").orElse("").toCharArray();
  }

  private <K extends OpenPGPCertificate> List<K> named(
      String userIds, List<K> keys, String part, Predicate<K> isUsable) {
    var found = new LinkedHashSet<K>();
    for (String wanted : userIds.split("\\|", -1)) {
      List<K> matches = keys.stream().filter(key -> hasUserId(key, wanted.strip())).toList();
      if (matches.isEmpty()) {
        throw new DataException(
            usedAt, "%s has no key for %s".formatted(signIn.setting(part), Hints.quote(wanted)));
      }
      List<K> usable = matches.stream().filter(isUsable).toList();
      found.addAll(usable.isEmpty() ? matches : usable);
    }
    return List.copyOf(found);
  }

  /// Only whole words count, so that `ann@example.com` does not choose `joann@example.com`.
  private static boolean hasUserId(OpenPGPCertificate key, String wanted) {
    Pattern words = Pattern.compile("(?<![^\\s<(])" + Pattern.quote(wanted) + "(?![^\\s>)])");
    return !wanted.isEmpty()
        && key.getAllUserIds().stream().anyMatch(id -> words.matcher(id.getUserId()).find());
  }

  private List<OpenPGPCertificate> read(String part) throws IOException {
    Path file =
        signIn
            .file(part)
            .orElseThrow(() ->
                new DataException(usedAt, "the setting " + signIn.setting(part) + " is not set"));
    try {
      return new OpenPGPKeyReader().parseKeysOrCertificates(Files.readAllBytes(file));
    } catch (IOException e) {
      throw new IOException(
          "%s must name a file of OpenPGP keys: %s"
              .formatted(signIn.setting(part), Errors.describe(e)),
          e);
    }
  }
}
