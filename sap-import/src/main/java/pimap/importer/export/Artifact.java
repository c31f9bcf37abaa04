package pimap.importer.export;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.jar.Manifest;
import java.util.stream.Stream;

/// An integration flow, mapping, script collection or value mapping, with its files.
public final class Artifact {
  public static final String RESOURCES = "src/main/resources/";

  private final String root;
  private final NavigableMap<String, ExportFile> files;
  private final String id;
  private final String container;

  /// @param root the start of its files' sources, with a final slash
  /// @param files by their paths below the root
  Artifact(String root, NavigableMap<String, ExportFile> files) {
    this.root = root;
    this.files = files;
    container = root.replaceFirst("(?<=^|/)\\p{XDigit}+_content!?/$", "");
    id = manifestId().orElseGet(() -> nameOf(root));
  }

  public String id() {
    return id;
  }

  /// Artifacts of one package have the same answer, and any other has its own.
  public String container() {
    return container;
  }

  /// Whether it holds the objects of PI's `.tpt`.
  public boolean isTransport() {
    return root.endsWith(".tpt!/");
  }

  public boolean isInPackage() {
    return !container().equals(root);
  }

  /// A name for the project that holds the artifact.
  public String projectName() {
    return isInPackage() ? nameOf(container()) : id;
  }

  public List<ExportFile> files(String... extensions) {
    return files.values().stream()
        .filter(file -> List.of(extensions).contains(file.extension()))
        .toList();
  }

  public List<ExportFile> valueMappings() {
    return files("xml").stream().filter(Exports::isValueMapping).toList();
  }

  public String pathOf(ExportFile file) {
    return file.source().substring(root.length());
  }

  public Optional<ExportFile> at(String path) {
    return Optional.ofNullable(files.get(path));
  }

  /// The file of one of PI's objects. In a transport file, only that of the key's own namespace.
  public Optional<ExportFile> object(RepositoryObject.Key key, String extension) {
    String path = RESOURCES + key.repositoryPath() + "." + extension;
    return isTransport() ? at(path) : find(path);
  }

  /// The file at that path, or else the nearest of that name, since links to folders go stale.
  public Optional<ExportFile> find(String path) {
    String plain = path.replace('\\', '/').replaceFirst("^/+", "");
    String inResources = plain.startsWith(RESOURCES) ? plain.substring(RESOURCES.length()) : plain;
    String name = plain.substring(plain.lastIndexOf('/') + 1);
    return Stream.of(plain, RESOURCES + inResources, inResources)
        .map(files::get)
        .filter(Objects::nonNull)
        .findFirst()
        .or(() ->
            files.values().stream()
                .filter(file -> file.name().equals(name))
                .max(
                    Comparator.comparingInt(
                        file -> Arrays.mismatch(pathOf(file).toCharArray(), plain.toCharArray()))))
        .or(() ->
            files.values().stream().filter(file -> file.name().equalsIgnoreCase(name)).findFirst());
  }

  private Optional<String> manifestId() {
    ExportFile manifest = files.get("META-INF/MANIFEST.MF");
    try {
      return manifest == null
          ? Optional.empty()
          : Optional.ofNullable(
                  new Manifest(new ByteArrayInputStream(manifest.bytes()))
                      .getMainAttributes()
                      .getValue("Bundle-SymbolicName"))
              .map(name -> name.split(";", 2)[0].strip());
    } catch (IOException _) {
      // The folder's name serves as well.
      return Optional.empty();
    }
  }

  private static String nameOf(String folder) {
    String name = folder.replaceFirst("(\\.\\w+!)?/$", "").replaceFirst(".*/", "");
    return name.matches("\\.*") ? "export" : name;
  }
}
