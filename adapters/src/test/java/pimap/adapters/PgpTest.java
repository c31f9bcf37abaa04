package pimap.adapters;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Date;
import java.util.List;
import java.util.Map;
import org.bouncycastle.openpgp.api.OpenPGPKey;
import org.bouncycastle.openpgp.api.bc.BcOpenPGPApi;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pimap.flow.message.Body;
import pimap.flow.message.Message;
import pimap.mapping.problem.DataException;

/// `<pgp-encrypt>` and `<pgp-decrypt>`.
class PgpTest extends FlowFixture {
  @BeforeEach
  void makeKeys() throws Exception {
    try (OutputStream secret = Files.newOutputStream(project.resolve("secret.gpg"));
        OutputStream known = Files.newOutputStream(project.resolve("public.gpg"))) {
      for (String name : List.of("joann", "ann", "bob")) {
        OpenPGPKey key =
            new BcOpenPGPApi()
                .generateKey(4, new Date(), false)
                .withPrimaryKey(keys -> keys.generateLegacyEd25519KeyPair())
                .addSigningSubkey(keys -> keys.generateLegacyEd25519KeyPair())
                .addEncryptionSubkey(keys -> keys.generateLegacyX25519KeyPair())
                .addUserId("<" + name + "@example.com>")
                .build("pw".toCharArray());
        known.write(key.toCertificate().getEncoded());
        if (!name.equals("joann")) {
          secret.write(key.getEncoded());
        }
      }
    }
    settings.putAll(
        Map.of(
            "credential.k.public-keys",
            "public.gpg",
            "credential.k.secret-keys",
            "secret.gpg",
            "credential.k.key-password",
            "pw"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          cipher='aes-128' compression='none'              | signature='none'
          armor='false' signed-by='bob@example.com'        | signed-by='bob@example.com'
          compression='bzip2' signed-by='bob@example.com' digest='sha-512' | signature='required'
          """)
  void decryptsWhatItHasEncrypted(String encrypt, String decrypt) throws IOException {
    openSteps(
        "<pgp-encrypt credential='k' for='ann@example.com' %s/><pgp-decrypt credential='k' %s/>"
            .formatted(encrypt, decrypt));

    assertThat(call(message("Größe\r\n\n")).body().text()).isEqualTo("Größe\r\n\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          for='ann@example.com'                             | signed-by='bob@example.com' | it is not signed
          for='ann@example.com' signed-by='ann@example.com' | signed-by='bob@example.com' | no valid signature
          for='ann@example.com' signed-by='ann@example.com' | signed-by='bob@example.com' signature='optional' | no valid signature
          for='ann@example.com' signed-by='ann@example.com' | signature='none'            | no signature is expected
          for='joann@example.com'                           | signature='none'            | can't decrypt
          for='${header.missing}'                           | signature='none'            | has no key for
          """)
  void refusesTheWrongKeyOrSignature(String encrypt, String decrypt, String error)
      throws IOException {
    openSteps(
        "<pgp-encrypt credential='k' %s/><pgp-decrypt credential='k' %s/>"
            .formatted(encrypt, decrypt));

    assertThatThrownBy(() -> call(message("text"))).hasMessageContaining(error);
  }

  @Test
  void passesOverAKeyThatHasBeenReplaced() throws Exception {
    OpenPGPKey old =
        new BcOpenPGPApi()
            .generateKey(4, new Date(), false)
            .withPrimaryKey(keys -> keys.generateLegacyEd25519KeyPair())
            .addUserId("<ann@example.com>")
            .build();
    Files.write(
        project.resolve("public.gpg"), old.toCertificate().getEncoded(), StandardOpenOption.APPEND);
    openSteps("<pgp-encrypt credential='k' for='ann@example.com'/><pgp-decrypt credential='k'/>");

    assertThat(call(message("text")).body().text()).isEqualTo("text");
  }

  @Test
  void refusesWhatIsChangedCutOffOrPlain() throws IOException {
    openSteps(
        "<pgp-encrypt credential='k' for='ann@example.com' armor='false' compression='none'/>");
    byte[] whole = call(message("text".repeat(100))).body().bytes();
    byte[] changed = whole.clone();
    changed[whole.length - 100] ^= 1;
    openSteps("<pgp-decrypt credential='k'/>");

    for (byte[] wrong :
        List.of(
            changed,
            Arrays.copyOf(whole, whole.length - 10),
            "<plain/>".getBytes(UTF_8),
            new byte[0])) {
      assertThatThrownBy(() -> call(new Message(Body.of(wrong))))
          .hasCauseInstanceOf(DataException.class);
    }
  }

  @Test
  @Tag("system")
  void exchangesSignedMessagesWithGnuPg() throws Exception {
    gpg("--import", "secret.gpg");
    openSteps("<pgp-encrypt credential='k' for='ann@example.com' signed-by='bob@example.com'/>");
    Files.write(project.resolve("ours.asc"), call(message("Größe")).body().bytes());

    gpg("--status-fd", "1", "--output", "plain", "--decrypt", "ours.asc");
    assertThat(project.resolve("gpg.log")).content().contains("GOODSIG");
    gpg(
        "--recipient",
        "bob@example.com",
        "--local-user",
        "<ann@example.com>",
        "--digest-algo",
        "SHA256",
        "--sign",
        "--encrypt",
        "plain");

    openSteps("<pgp-decrypt credential='k' signed-by='ann@example.com'/>");
    assertThat(
            call(new Message(Body.of(Files.readAllBytes(project.resolve("plain.gpg")))))
                .body()
                .text())
        .isEqualTo("Größe");
  }

  /// Its agent ends by itself when the folder is deleted.
  private void gpg(String... arguments) throws Exception {
    var command =
        new ArrayList<>(
            List.of(
                "gpg",
                "--homedir",
                ".",
                "--batch",
                "--trust-model",
                "always",
                "--auto-key-locate",
                "clear,local",
                "--pinentry-mode",
                "loopback",
                "--passphrase",
                "pw"));
    command.addAll(List.of(arguments));
    Path log = project.resolve("gpg.log");
    Process gpg =
        new ProcessBuilder(command)
            .directory(project.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    gpg.getOutputStream().close();
    try {
      assertThat(gpg.waitFor(Duration.ofSeconds(15)) ? gpg.exitValue() : -1)
          .as("%s: %s", command, Files.readString(log))
          .isZero();
    } finally {
      gpg.destroyForcibly();
    }
  }
}
