package pimap.importer.iflw.step;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pimap.importer.iflw.channel.HeaderLists;
import pimap.importer.iflw.option.Form;
import pimap.importer.iflw.option.Options;
import pimap.importer.xml.Tag;

/// The steps that wrap a body and unwrap it: MIME multipart and PGP.
final class Wrappers {
  private Wrappers() {}

  static Tag mimeEncoder(Options options) {
    options.pass("encoderType");
    Tag mime = new Tag("mime-encode");
    String subtype = options.fixed("MultipartSubtype").toLowerCase(Locale.ROOT);
    if (!subtype.isEmpty()) {
      mime.set("subtype", subtype);
    }
    String headers = options.fixed("IncludeHeaders").replaceFirst("^\\(([^()]*)\\)$", "$1");
    if (options.flag("MultipartAddHeadersInline", false)) {
      mime.set("inline", "true").set("headers", HeaderLists.wildcards(headers, options));
    }
    return mime;
  }

  static Tag mimeDecoder(Options options) {
    options.pass("encoderType");
    Tag mime = new Tag("mime-decode");
    options.copyFlag("MultipartHeadersInline", false, mime, "inline");
    return mime;
  }

  static Tag pgpEncryptor(Options options) {
    options.pass("Activity_Name PgpSignerUserIDs PgpDigestAlgorithm");
    options.only("PgpContentEncryptionAlgorithm", "AES");
    options.only("PgpIntegrity", "true");
    boolean signs =
        options
            .choice("PgpSignatureOption", "", "NoSignature=", "IncludeSignature=sign")
            .equals("sign");
    Tag pgp =
        new Tag("pgp-encrypt")
            .set("credential", options.flow().credentials().pgp(true, signs))
            .setRaw("for", userIds(options, "PgpEncryptionUserIDs"))
            .set(
                "cipher",
                options.choice(
                    "Key_Length", "aes-128", "128=aes-128", "192=aes-192", "256=aes-256"))
            .set(
                "compression",
                options.choice(
                    "PgpCompressionAlgorithm",
                    "zlib",
                    "ZLIB=zlib",
                    "ZIP=zip",
                    "BZIP2=bzip2",
                    "UNCOMPRESSED=none"));
    options.copyFlag("PgpArmored", true, pgp, "armor");
    if (signs) {
      pgp.setRaw("signed-by", userIds(options, "PgpSignerUserIDs"))
          .set(
              "digest",
              options.choice(
                  "PgpDigestAlgorithm",
                  "sha-256",
                  "SHA-256=sha-256",
                  "SHA-384=sha-384",
                  "SHA-512=sha-512"));
    }
    return pgp;
  }

  static Tag pgpDecryptor(Options options) {
    options.pass("Activity_Name");
    String rule =
        options.choice(
            "PgpDecryptionSignatureOption",
            "optional",
            "optional=optional",
            "required=required",
            "no_signature_allowed=none");
    Tag pgp =
        new Tag("pgp-decrypt")
            .set("credential", options.flow().credentials().pgp(!rule.equals("none"), true))
            .set("signature", rule);
    boolean namesSigners = !options.table("PgpDecryptionSignerUserIDs").isEmpty();
    return namesSigners && !rule.equals("none")
        ? pgp.setRaw("signed-by", userIds(options, "PgpDecryptionSignerUserIDs"))
        : pgp;
  }

  private static String userIds(Options options, String key) {
    List<String> ids =
        options.table(key).stream()
            .map(row -> String.join("", row.cells().values()).strip())
            .toList();
    return (ids.isEmpty() ? Stream.of("") : ids.stream())
        .map(id ->
            options.flow().parameters().required(id, Form.TEXT, options.subject() + " user id"))
        .collect(Collectors.joining("|"));
  }
}
