package pimap.mapping.descriptor;

import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import pimap.mapping.problem.DescriptorException;
import pimap.mapping.problem.Hints;
import pimap.mapping.problem.Location;

/// The settings `credential.NAME.*`. Printing it shows only the name.
public record Credential(String name, Settings settings) {
  private static final String PREFIX = "credential.";

  /// The credential of that name, or none if the name is absent or blank.
  ///
  /// @throws DescriptorException if no setting belongs to the name
  public static Optional<Credential> named(
      @Nullable String name, Settings settings, Location usedAt) {
    if (name == null || name.isBlank()) {
      return Optional.empty();
    }
    // Compared as variables, since the environment cannot tell a dot from a hyphen.
    String start = ProjectSettings.variableOf(PREFIX + name + ".");
    Set<String> others = new TreeSet<>();
    for (String key : settings.names()) {
      if (ProjectSettings.variableOf(key).startsWith(start)) {
        return Optional.of(new Credential(name, settings));
      }
      if (key.startsWith(PREFIX) && key.lastIndexOf('.') > PREFIX.length()) {
        others.add(key.substring(PREFIX.length(), key.lastIndexOf('.')));
      }
    }
    throw new DescriptorException(
        usedAt,
        "there is no credential %s: no setting starts with %s%s"
            .formatted(name, PREFIX + name, Hints.nearest(name, others)));
  }

  /// The setting `credential.NAME.part`, unless it is unset or empty.
  public Optional<String> get(String part) {
    return settings.get(key(part)).filter(value -> !value.isEmpty());
  }

  /// @throws DescriptorException if the part is unset or empty
  public String require(String part, Location usedAt) {
    return get(part)
        .orElseThrow(
            () -> new DescriptorException(usedAt, "the setting " + key(part) + " is not set"));
  }

  public Optional<String> user() {
    return get("user");
  }

  public Optional<String> password() {
    return get("password");
  }

  public Optional<String> tokenUrl() {
    return get("token-url");
  }

  @Override
  public String toString() {
    return "credential " + name;
  }

  private String key(String part) {
    return PREFIX + name + "." + part;
  }
}
