package pimap.adapters.signin;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pimap.flow.spi.LoadContext;
import pimap.mapping.descriptor.Credential;
import pimap.mapping.problem.Location;
import pimap.mapping.problem.Problems;

/// A channel's credential, if it has one. The files that it names start at the project.
public record SignIn(Optional<Credential> credential, Path projectFolder) {
  /// Reports the files that the credential names and that can't be read.
  ///
  /// @throws DescriptorException if there is no credential of that name
  public static SignIn of(@Nullable String credential, Location usedAt, LoadContext context) {
    var signIn =
        new SignIn(
            Credential.named(credential, context.settings(), usedAt), context.projectFolder());
    signIn.checkFiles(usedAt, context.problems());
    return signIn;
  }

  public Optional<String> get(String part) {
    return credential.flatMap(named -> named.get(part));
  }

  public Optional<Path> file(String part) {
    return get(part).map(this::resolve);
  }

  /// The name of a setting, for an error that asks for it.
  public String setting(String part) {
    return "credential." + credential.map(Credential::name).orElse("NAME") + "." + part;
  }

  /// Reports the files that are named and can't be read.
  public void checkFiles(Location usedAt, Problems problems) {
    for (String part : List.of("key-file", "trust", "public-keys", "secret-keys")) {
      file(part)
          .filter(file -> !Files.isReadable(file))
          .ifPresent(file ->
              problems.error(
                  usedAt, "%s names %s, which can't be read".formatted(setting(part), file)));
    }
  }

  private Path resolve(String path) {
    return path.startsWith("~/")
        ? Path.of(System.getProperty("user.home"), path.substring(2))
        : projectFolder.resolve(path).toAbsolutePath().normalize();
  }
}
