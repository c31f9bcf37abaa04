package pimap.importer.mapping;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import pimap.importer.draft.Draft;
import pimap.importer.draft.Outcome;
import pimap.importer.export.Artifact;
import pimap.importer.export.ExportFile;
import pimap.importer.export.FileNames;
import pimap.importer.export.ValueMappingFile;

/// Finds the value mappings that one mapping needs among all that was exported.
public final class ValueMappingFiles {
  public static final String FOLDER = "value-mappings";

  private static final String EMPTY =
      "<!-- Replace this with the value_mapping.xml of your value mapping's export. -->\n<vm version=\"2.0\"/>\n";

  private final Draft draft;
  private final Artifact artifact;
  private final Outcome outcome;
  private final Set<Path> files = new TreeSet<>();
  private final Set<List<String>> asked = new HashSet<>();

  public ValueMappingFiles(Draft draft, Artifact artifact, Outcome outcome) {
    this.draft = draft;
    this.artifact = artifact;
    this.outcome = outcome;
  }

  public static Path copy(Draft draft, Artifact holder, ExportFile file) {
    String name =
        file.name().equals("value_mapping.xml")
            ? draft.nameOf(holder) + ".xml"
            : FileNames.safe(file.name());
    return draft.writeApart(draft.root().resolve(FOLDER).resolve(name), file.bytes());
  }

  /// Code may ask for any of them, so it gets all of its package, or else all that there are.
  public void needIfUsedBy(String code) {
    if (code.contains("getMappedValue") || code.contains("XIVMService")) {
      take("the value mappings that its code reads", _ -> true);
    }
  }

  /// Each side is `agency/scheme`.
  void need(String from, String to) {
    if (asked.add(List.of(from, to))) {
      take("the value mapping from " + from + " to " + to, file -> file.translates(from, to));
    }
  }

  Set<Path> files() {
    return files;
  }

  private void take(String what, Predicate<ValueMappingFile> fits) {
    List<ValueMappingFile> holders = draft.exports().valueMappings().stream().filter(fits).toList();
    List<ValueMappingFile> near =
        holders.stream()
            .filter(found -> found.holder().container().equals(artifact.container()))
            .toList();
    (near.isEmpty() ? holders : near)
        .forEach(found -> files.add(copy(draft, found.holder(), found.file())));
    if (holders.isEmpty()) {
      outcome.need(what + ", in " + FOLDER + "/value_mapping.xml");
      files.add(
          draft.write(
              draft.root().resolve(FOLDER).resolve("value_mapping.xml"), EMPTY.getBytes(UTF_8)));
    }
  }
}
