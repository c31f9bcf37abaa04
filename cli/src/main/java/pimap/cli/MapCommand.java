package pimap.cli;

import com.google.auto.service.AutoService;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import pimap.mapping.DescriptorMapping;
import pimap.mapping.Mapping;
import pimap.mapping.chain.Validating;
import pimap.mapping.descriptor.Settings;
import pimap.mapping.format.Input;
import pimap.mapping.format.Spool;
import pimap.mapping.output.SingleDocument;
import pimap.mapping.problem.DataException;
import pimap.mapping.problem.DescriptorException;
import pimap.mapping.problem.Location;
import pimap.mapping.spi.MappingProgram;
import pimap.mapping.spi.SpoolingSink;

/// `pimap map`.
@AutoService(Subcommand.class)
@Command(name = "map", description = "Runs one mapping on files, with no server and no store.")
public final class MapCommand implements Subcommand {
  private static final String STANDARD_INPUT = "-";
  private static final int READ_AHEAD = 128 << 10;

  @Parameters(
      index = "0",
      paramLabel = "MAPPING",
      description = "A descriptor, .mmap, stylesheet, Java mapping or chain.")
  Path file = Path.of("");

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "INPUT",
      description = "A message, or - for standard input.")
  List<String> inputs = new ArrayList<>();

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Writes a file for each message, named by its FileName or else numbered.")
  @Nullable Path out;

  @Option(names = "--validate", description = "Checks input and results against their schemas.")
  boolean validates;

  @Mixin ContextOptions contextOptions = new ContextOptions();
  @Mixin SettingsOptions settingsOptions = new SettingsOptions();

  private int lastNumber;

  /// The command, if the call is `map MAPPING INPUT... [--out DIR]`. picocli's classes are too old
  /// for the AOT cache, and loading them takes as long as the rest of a small mapping.
  static Optional<MapCommand> ofPlainCall(List<String> words) {
    boolean hasOut = words.size() > 2 && words.get(words.size() - 2).equals("--out");
    List<String> named = words.subList(0, words.size() - (hasOut ? 2 : 0));
    if (named.size() < 3
        || !named.getFirst().equals("map")
        || words.stream().filter(word -> word.startsWith("-")).count() > (hasOut ? 1 : 0)) {
      return Optional.empty();
    }
    var command = new MapCommand();
    command.file = Path.of(named.get(1));
    command.inputs = named.subList(2, named.size());
    command.out = hasOut ? Path.of(words.getLast()) : null;
    return Optional.of(command);
  }

  @Override
  public int run(Terminal terminal) {
    Settings settings = settingsOptions.around(file, terminal);
    MappingProgram program = Mapping.load(file, settings).program();
    program.warnings().forEach(terminal.err()::println);
    if (validates) {
      program = new Validating(described(program, file, "--validate"), settings.limits());
    }
    int status = ExitStatus.FINE;
    for (String name : inputs) {
      if (!name.equals(STANDARD_INPUT)
          && (!Files.exists(Path.of(name)) || Files.isDirectory(Path.of(name)))) {
        terminal
            .err()
            .println(
                name
                    + (Files.exists(Path.of(name))
                        ? ": is a folder; name the files in it"
                        : ": no such file"));
        status = ExitStatus.WRONG_CALL;
        continue;
      }
      try (InputStream bytes =
          name.equals(STANDARD_INPUT) ? terminal.in() : Files.newInputStream(Path.of(name))) {
        var input =
            new Input(
                name.equals(STANDARD_INPUT) ? "standard input" : name,
                new BufferedInputStream(bytes, READ_AHEAD));
        if (out == null) {
          print(program, input, terminal);
        } else {
          write(program, input, out, terminal);
        }
      } catch (DataException | IOException | UncheckedIOException e) {
        if (inputs.size() == 1) {
          throw e instanceof IOException io ? new UncheckedIOException(io) : (RuntimeException) e;
        }
        status = Math.max(status, Failures.report(e, terminal.err()));
      }
    }
    return status;
  }

  /// The descriptor behind a mapping, for what needs its schemas.
  static DescriptorMapping described(MappingProgram program, Path file, String wanted) {
    if (program instanceof DescriptorMapping descriptor) {
      return descriptor;
    }
    throw new DescriptorException(
        Location.of(file, 0),
        wanted + " needs a mapping that names its schemas: a descriptor or a .mmap");
  }

  /// The result is held back until it is whole, so that a pipe never gets part of one.
  private void print(MappingProgram program, Input input, Terminal terminal) throws IOException {
    try (var result = new Spool()) {
      SingleDocument.run(program, input, contextOptions.context(terminal), result.out());
      result.writeTo(terminal.out());
    }
    // A stylesheet or a class decides every byte of its own result.
    if (program.isMulti()
        || program instanceof DescriptorMapping
        || validates
        || inputs.size() > 1) {
      terminal.out().write('\n');
    }
  }

  private void write(MappingProgram program, Input input, Path folder, Terminal terminal)
      throws IOException {
    try (var results = new ResultFolder(folder, input.name(), lastNumber);
        var sink = new SpoolingSink(results)) {
      program.run(input, contextOptions.context(terminal), sink);
      List<String> names = results.publish();
      lastNumber = results.lastNumber();
      terminal
          .out()
          .println(
              input.name()
                  + ": wrote "
                  + (names.size() == 1
                      ? folder.resolve(names.getFirst())
                      : names.size() + " files to " + folder));
    }
  }
}
