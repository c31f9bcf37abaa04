package pimap.importer.export;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pimap.mapping.problem.DataException;
import pimap.mapping.problem.DescriptorException;
import pimap.mapping.problem.Location;

/// All that one call of the importer was given.
public final class Exports {
  /// A package in a download in a download is three; more is a zip that holds itself.
  private static final int DEEPEST_NESTING = 8;

  private static final Set<String> MAIN_FILES = Set.of("mmap", "opmap", "iflw", "mte", "xim");
  private static final List<String> RESOURCE_FOLDERS =
      List.of(
          "src",
          "META-INF",
          "mapping",
          "mappings",
          "xsd",
          "wsdl",
          "json",
          "edmx",
          "schemas",
          "script",
          "scripts",
          "udf",
          "lib");
  private static final Pattern ROOT =
      Pattern.compile("(.*/|)(?:src/main/|META-INF/MANIFEST\\.MF$).*");
  private static final Pattern ROOT_OF_DOWNLOAD =
      Pattern.compile("(.*/|)(?:mappings?|scenarioflows/integrationflow)/[^/]*");

  private final NavigableMap<String, ExportFile> files = new TreeMap<>();
  private final Set<String> wanted = new HashSet<>();
  private final Map<String, String> unreadable = new TreeMap<>();
  private final Map<String, Artifact> artifacts = new TreeMap<>();

  private final Map<String, Map<String, Integer>> leftOut = new TreeMap<>();
  private @Nullable List<ValueMappingFile> valueMappings;

  private Exports() {}

  /// Reads files, folders and archives. A lone file is read with the schemas and scripts around it.
  public static Exports read(List<Path> inputs) throws IOException {
    var exports = new Exports();
    for (Path input : inputs) {
      if (!Files.exists(input)) {
        throw new DescriptorException(Location.of(input, 0), "there is no such file or folder");
      }
      exports.addInput(input.normalize().toString().isEmpty() ? input : input.normalize());
    }
    exports.findArtifacts();
    return exports;
  }

  public Collection<Artifact> artifacts() {
    return artifacts.values();
  }

  /// Why each archive that could not be opened is left out, by its source.
  public Map<String, String> unreadable() {
    return unreadable;
  }

  /// For each transport file, how many objects of each type have no counterpart in a project.
  public Map<String, Map<String, Integer>> leftOut() {
    return leftOut;
  }

  public synchronized List<ValueMappingFile> valueMappings() {
    if (valueMappings == null) {
      valueMappings =
          artifacts().stream()
              .flatMap(holder ->
                  holder.valueMappings().stream().map(file -> ValueMappingFile.read(holder, file)))
              .toList();
    }
    return valueMappings;
  }

  /// The transport file that holds one of PI's objects, or else the artifact that asks.
  public Artifact holderOf(RepositoryObject.Key key, String extension, Artifact near) {
    return holderOf(Artifact.RESOURCES + key.repositoryPath() + "." + extension, near);
  }

  /// The nearest artifact with a file at exactly that path, or else the one that asks.
  public Artifact holderOf(String path, Artifact near) {
    return nearestFirst(near).filter(other -> other.at(path).isPresent()).findFirst().orElse(near);
  }

  /// False for a file that was only found beside one that was named.
  public boolean isWanted(ExportFile file) {
    return wanted.contains(file.source());
  }

  /// The artifact of that id, from the same package if it is there.
  public Optional<Artifact> artifact(String id, Artifact near) {
    return id.isEmpty()
        ? Optional.empty()
        : nearestFirst(near).filter(artifact -> artifact.id().equals(id)).findFirst();
  }

  /// The artifact itself, then the others of its package, then the rest.
  public Stream<Artifact> nearestFirst(Artifact near) {
    return artifacts().stream()
        .sorted(
            Comparator.comparingInt(other ->
                other.equals(near) ? 0 : other.container().equals(near.container()) ? 1 : 2));
  }

  /// As SAP exports it, or as a project holds it.
  static boolean isValueMapping(ExportFile file) {
    return file.name().equals("value_mapping.xml")
        || (file.extension().equals("xml")
            && file.source().endsWith("value-mappings/" + file.name()));
  }

  private void addInput(Path input) throws IOException {
    if (Files.isDirectory(input)) {
      for (Path file : filesUnder(input, Integer.MAX_VALUE)) {
        add(ExportFile.of(file), null, 0);
      }
      return;
    }
    ExportFile file = ExportFile.of(input);
    if (!isMain(file)) {
      open(file, null, 0);
      return;
    }
    String root = rootOf(ExportFile.of(input.toAbsolutePath().normalize()));
    // A name that does not reach up to the artifact's root cannot share a start with its schemas.
    boolean reachesRoot =
        input.toAbsolutePath().normalize().toString().length() - root.length()
            == file.source().length() - rootOf(file).length();
    ExportFile named = reachesRoot ? file : ExportFile.of(input.toAbsolutePath().normalize());
    Path folder = input.getFileSystem().getPath(rootOf(named));
    var around = new ArrayList<>(filesUnder(folder, 1));
    for (String resources : RESOURCE_FOLDERS) {
      around.addAll(filesUnder(folder.resolve(resources), Integer.MAX_VALUE));
    }
    around.stream().map(ExportFile::of).forEach(other -> files.putIfAbsent(other.source(), other));
    add(named, null, 0);
  }

  private void add(ExportFile file, @Nullable Zips zips, int depth) {
    boolean isArchive = Set.of("zip", "tpz", "tpt").contains(file.extension());
    if (isArchive || (file.name().endsWith("_content") && Zips.isZip(file.bytes()))) {
      open(file, zips, depth);
    } else {
      files.put(file.source(), file);
      wanted.add(file.source());
    }
  }

  private void open(ExportFile archive, @Nullable Zips outer, int depth) {
    try {
      byte[] bytes = archive.bytes();
      Zips zips = outer == null ? new Zips(archive.source(), bytes.length) : outer;
      Map<String, byte[]> entries;
      if (archive.extension().equals("tpt")) {
        TransportFile transport = TransportFile.read(archive);
        entries = transport.files();
        leftOut.put(archive.source(), transport.leftOut());
      } else if (!Zips.isZip(bytes)) {
        throw new DataException(
            new Location(archive.source(), 0), "it is not a zip, a mapping or a flow");
      } else if (depth >= DEEPEST_NESTING) {
        throw new DataException(
            new Location(archive.source(), 0),
            "archives are nested more than " + DEEPEST_NESTING + " deep");
      } else {
        entries = zips.entries(bytes);
      }
      entries.forEach((name, content) ->
          add(ExportFile.of(archive.source() + "!/" + name, content), zips, depth + 1));
    } catch (DataException e) {
      unreadable.put(archive.source(), e.reason());
    }
  }

  private void findArtifacts() {
    files.keySet().removeIf(source -> source.contains("__MACOSX/"));
    var roots = new TreeSet<String>();
    files.values().stream()
        .filter(file ->
            isMain(file)
                || file.source().endsWith("META-INF/MANIFEST.MF")
                || file.source().contains(".tpt!/"))
        .forEach(file -> roots.add(rootOf(file)));
    var members = new TreeMap<String, NavigableMap<String, ExportFile>>();
    for (ExportFile file : files.values()) {
      String folder = file.source();
      do {
        folder = folder.substring(0, folder.lastIndexOf('/', folder.length() - 2) + 1);
      } while (!roots.contains(folder) && !folder.isEmpty());
      if (roots.contains(folder)) {
        members
            .computeIfAbsent(folder, _ -> new TreeMap<>())
            .put(file.source().substring(folder.length()), file);
      }
    }
    members.forEach((root, own) -> artifacts.put(root, new Artifact(root, own)));
  }

  private static boolean isMain(ExportFile file) {
    return MAIN_FILES.contains(file.extension()) || isValueMapping(file);
  }

  private static String rootOf(ExportFile file) {
    String source = file.source();
    int archiveEnd = source.contains("!/") ? source.lastIndexOf("!/") + 2 : 0;
    if (source.startsWith(".tpt!/", archiveEnd - ".tpt!/".length())) {
      return source.substring(0, archiveEnd);
    }
    for (Pattern layout : List.of(ROOT, ROOT_OF_DOWNLOAD)) {
      Matcher root = layout.matcher(source.substring(archiveEnd));
      if (root.matches()) {
        return source.substring(0, archiveEnd) + root.group(1);
      }
    }
    return source.substring(0, source.lastIndexOf('/') + 1);
  }

  private static List<Path> filesUnder(Path folder, int depth) throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> all =
        Files.walk(Files.isSymbolicLink(folder) ? folder.resolve(".") : folder, depth)) {
      return all.map(Path::normalize).filter(Files::isRegularFile).sorted().toList();
    }
  }
}
