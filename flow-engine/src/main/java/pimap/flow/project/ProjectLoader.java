package pimap.flow.project;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.apache.commons.codec.digest.DigestUtils;
import pimap.flow.message.Errors;
import pimap.flow.plan.Flow;
import pimap.flow.spi.Sender;
import pimap.mapping.Mapping;
import pimap.mapping.descriptor.DescriptorReader;
import pimap.mapping.descriptor.Settings;
import pimap.mapping.problem.DescriptorException;
import pimap.mapping.problem.Hints;
import pimap.mapping.problem.Location;
import pimap.mapping.problem.Problems;
import pimap.mapping.spi.MappingProgram;

/// Reads all flows of a project, and holds what they share while they are compiled.
final class ProjectLoader {
  private static final String SUFFIX = ".xml";
  private static final Pattern START_TAG = Pattern.compile("<(?:[\\w.-]+:)?([\\w-]+)");

  final Path folder;
  final Settings settings;
  final Vocabulary vocabulary;
  final StandIns standIns;
  final Problems problems = new Problems();
  final List<Consumer<Map<String, Sender>>> checks = new ArrayList<>();
  boolean needsServer;
  private final Map<Path, MappingProgram> mappings = new HashMap<>();

  ProjectLoader(Path folder, Settings settings, Vocabulary vocabulary, StandIns standIns) {
    this.folder = folder;
    this.settings = settings;
    this.vocabulary = vocabulary;
    this.standIns = standIns;
  }

  Project load() {
    Map<Path, String> texts = flowFiles();
    problems.attempt(settings::timeZone);
    problems.attempt(settings::limits);
    List<Flow> flows = new ArrayList<>();
    read(texts)
        .forEach((file, element) -> {
          String name = String.valueOf(file.getFileName());
          name = name.substring(0, name.length() - SUFFIX.length());
          String version =
              DigestUtils.sha256Hex(requireNonNull(texts.get(file)).getBytes(ISO_8859_1));
          new FlowCompiler(this, name, element).compile(version).ifPresent(flows::add);
        });
    // With a flow missing, these checks would blame others for it.
    if (flows.size() == texts.size()) {
      Map<String, Sender> senders = new LinkedHashMap<>();
      flows.forEach(flow -> senders.put(flow.name(), flow.sender()));
      checks.forEach(check ->
          problems.attempt(() -> {
            check.accept(senders);
            return check;
          }));
    }
    problems.throwIfErrors();
    return new Project(folder, settings, List.copyOf(flows), problems.warnings(), needsServer);
  }

  MappingProgram mapping(Path file, Location usedAt) {
    if (!Files.isRegularFile(file)) {
      throw new DescriptorException(
          usedAt, "there is no mapping " + Location.nameOf(file) + nearestFile(file));
    }
    return mappings.computeIfAbsent(
        file.toAbsolutePath().normalize(),
        _ -> {
          MappingProgram program = Mapping.load(file, settings).program();
          problems.addAll(program.warnings());
          return program;
        });
  }

  private static String nearestFile(Path file) {
    try (var siblings = Files.list(file.toAbsolutePath().resolveSibling(""))) {
      return Hints.nearest(
          String.valueOf(file.getFileName()),
          siblings.map(each -> String.valueOf(each.getFileName())).toList());
    } catch (IOException _) {
      return "";
    }
  }

  /// Each file's bytes, as characters.
  private Map<Path, String> flowFiles() {
    Path flows = folder.resolve("flows");
    if (!Files.isDirectory(flows)) {
      throw new DescriptorException(
          Location.of(folder, 0),
          Files.exists(folder)
              ? "is not a project: it has no folder flows"
              : "there is no such folder");
    }
    Map<Path, String> texts = new TreeMap<>();
    try (var files = Files.newDirectoryStream(flows, "[!.]*.[xX][mM][lL]")) {
      for (Path file : files) {
        texts.put(file, Files.readString(file, ISO_8859_1));
      }
    } catch (IOException e) {
      throw new DescriptorException(Location.of(flows, 0), "cannot be read: " + Errors.describe(e));
    }
    return texts;
  }

  private Map<Path, FlowElement> read(Map<Path, String> texts) {
    Set<String> used = new HashSet<>();
    texts
        .values()
        .forEach(text -> START_TAG.matcher(text).results().forEach(tag -> used.add(tag.group(1))));
    var found = new Problems();
    Map<Path, FlowElement> elements = read(texts.keySet(), vocabulary.only(used), found);
    if (found.errors().isEmpty()) {
      problems.addAll(found.warnings());
      return elements;
    }
    // Only the whole vocabulary knows the nearest valid name.
    return read(texts.keySet(), vocabulary, problems);
  }

  private Map<Path, FlowElement> read(Set<Path> files, Vocabulary words, Problems found) {
    DescriptorReader reader = words.reader();
    Map<Path, FlowElement> elements = new LinkedHashMap<>();
    for (Path file : files) {
      reader
          .read(file, FlowElement.class, settings, found)
          .ifPresent(element -> elements.put(file, element));
    }
    return elements;
  }
}
