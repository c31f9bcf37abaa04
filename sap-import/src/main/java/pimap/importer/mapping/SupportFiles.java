package pimap.importer.mapping;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import pimap.importer.draft.Draft;
import pimap.importer.draft.Outcome;
import pimap.importer.export.Artifact;
import pimap.importer.export.ExportFile;
import pimap.mapping.descriptor.Settings;
import pimap.mapping.problem.DataException;
import pimap.mapping.problem.DescriptorException;
import pimap.mapping.problem.Location;
import pimap.mapping.udf.UserCode;

/// Brings in the value mappings, scripts and function libraries that are artifacts of their own.
public record SupportFiles(Draft draft, Artifact artifact, String folder) {
  /// Copies and checks them.
  public List<Outcome> add() {
    var outcomes = new ArrayList<Outcome>();
    for (ExportFile file : wanted(artifact.valueMappings())) {
      outcomes.add(
          add(
              file,
              "value-mapping",
              () -> ValueMappingFiles.copy(draft, artifact, file),
              _ -> file.xml()));
    }
    for (ExportFile file : wanted(artifact.files(InlineJava.EXTENSION))) {
      outcomes.add(
          add(
              file,
              "function-library",
              () -> InlineJava.of(file).writeTo(draft, artifact, file.baseName()),
              SupportFiles::compile));
    }
    if (artifact.files("iflw", "mmap", "opmap", "mte", "xim").isEmpty()) {
      for (ExportFile file : wanted(artifact.files("java"))) {
        outcomes.add(
            add(
                file,
                "function-library",
                () -> draft.copyCode("udf", artifact, file),
                SupportFiles::compile));
      }
      for (ExportFile file : wanted(artifact.files("groovy", "gsh", "js"))) {
        outcomes.add(
            add(
                file,
                "script",
                () -> draft.copyCode("scripts", artifact, file),
                SupportFiles::compile));
      }
    }
    return outcomes;
  }

  private Outcome add(ExportFile file, String kind, Supplier<Path> copy, Consumer<Path> check) {
    var outcome = new Outcome(file.source(), kind);
    try {
      Path path = copy.get();
      outcome.writtenTo(folder + draft.root().relativize(path));
      check.accept(path);
    } catch (DescriptorException e) {
      draft.unexplained(e.problems()).forEach(outcome::block);
    } catch (DataException e) {
      outcome.block(e);
    }
    return outcome;
  }

  /// JavaScript is checked with the flow that runs it.
  private static void compile(Path code) {
    if (!code.toString().endsWith(".js")) {
      UserCode.load(code, Settings.NONE, Location.of(code, 0));
    }
  }

  private List<ExportFile> wanted(List<ExportFile> files) {
    return files.stream().filter(draft.exports()::isWanted).toList();
  }
}
