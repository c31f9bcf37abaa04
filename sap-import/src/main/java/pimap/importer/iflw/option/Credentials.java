package pimap.importer.iflw.option;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pimap.importer.draft.Outcome;
import pimap.importer.xml.Tag;
import pimap.sap.script.SettingNames;

/// Turns SAP's names for passwords and keys, which no export holds, into empty settings.
public final class Credentials {
  private static final Pattern IN_SCRIPT =
      Pattern.compile("getUserCredential\\(\\s*(?:[\"']([^\"'$]+)[\"']\\s*\\))?");

  private final Parameters parameters;

  /// A way to sign in, with the last parts of its settings' names.
  public enum Way {
    PASSWORD("user", "password"),
    OAUTH("user", "password", "token-url"),
    CERTIFICATE("key-file", "key-password"),
    SSH_PASSWORD("user", "password", "known-hosts"),
    SSH_KEY("user", "key-file", "known-hosts"),
    SSH_BOTH("user", "password", "key-file", "known-hosts");

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> parts;

    Way(String... parts) {
      this.parts = List.of(parts);
    }
  }

  Credentials(Parameters parameters) {
    this.parameters = parameters;
  }

  /// Gives the channel the credential that one of its options names.
  public void add(Options options, String key, Way way, Tag channel) {
    String alias = options.resolved(key);
    if (alias.contains("${")) {
      options.need("the settings credential.NAME.* for each name that " + alias + " can give");
      channel.setRaw("credential", options.text(key));
      return;
    }
    String name =
        Stream.concat(Stream.of(alias), Parameters.namesIn(options.raw(key)).stream())
            .filter(candidate -> !candidate.isEmpty())
            .findFirst()
            .orElse(options.flow().name() + "_" + options.subject());
    channel.set("credential", ask(name, way));
  }

  /// The credential that stands for a tenant's PGP keyrings.
  public String pgp(boolean needsPublicKeys, boolean needsSecretKeys) {
    if (needsPublicKeys) {
      parameters.ask("credential.pgp.public-keys", "", "");
    }
    if (needsSecretKeys) {
      parameters.ask("credential.pgp.secret-keys", "", "");
      parameters.ask("credential.pgp.key-password", "", "");
    }
    return "pgp";
  }

  void addThoseOf(String script, String fileName, Outcome outcome) {
    IN_SCRIPT
        .matcher(script)
        .results()
        .forEach(call -> {
          if (call.group(1) != null) {
            ask(call.group(1), Way.PASSWORD);
          } else {
            outcome.need(
                "the settings credential.NAME.user and .password for the names that "
                    + fileName
                    + " asks for");
          }
        });
  }

  private String ask(String alias, Way way) {
    String name = SettingNames.of(alias);
    for (String part : way.parts) {
      String sample =
          switch (part) {
            case "token-url" -> Form.URL.sample();
            case "key-file", "known-hosts" -> "";
            default -> Form.TEXT.sample();
          };
      parameters.ask("credential." + name + "." + part, sample, "");
    }
    if (way == Way.SSH_KEY) {
      // No sample can name a key file that exists.
      parameters.samples().putIfAbsent("credential." + name + ".password", Form.TEXT.sample());
    }
    return name;
  }
}
