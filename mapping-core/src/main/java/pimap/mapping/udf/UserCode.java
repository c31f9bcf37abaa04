package pimap.mapping.udf;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.TreeMap;
import java.util.stream.Stream;
import pimap.mapping.descriptor.Settings;
import pimap.mapping.problem.DescriptorException;
import pimap.mapping.problem.Location;

/// Users' classes, from a source file, a jar or a folder of them.
///
/// Jars in a folder named `lib`, in or beside the source, are on the class path and nothing more.
public final class UserCode {
  private static final String LIBRARY_FOLDER = "lib";

  private final List<Class<?>> classes;

  private final List<Path> files;

  /// For classes that were compiled elsewhere from these files.
  public UserCode(List<Class<?>> classes, List<Path> files) {
    this.classes = List.copyOf(classes);

    this.files = List.copyOf(files);
  }

  /// Compiles and loads, or throws a [DescriptorException]. No class is initialised.
  public static UserCode load(Path source, Settings settings, Location usedAt) {
    if (!Files.exists(source)) {
      throw new DescriptorException(usedAt, Location.nameOf(source) + " does not exist");
    }
    try {
      UserCode code = load(source, settings);
      if (code.classes.isEmpty()) {
        throw new DescriptorException(
            usedAt, Location.nameOf(source) + " holds no Java source, script or jar with classes");
      }
      return code;
    } catch (IOException | UncheckedIOException e) {
      throw new DescriptorException(usedAt, "cannot read " + Location.nameOf(source) + ": " + e);
    } catch (LinkageError | ClassNotFoundException e) {
      throw new DescriptorException(
          usedAt,
          "cannot load %s: %s; put the jars that it needs in a folder named lib beside it"
              .formatted(Location.nameOf(source), e));
    }
  }

  /// pimap's classes, and the jars in the `lib` folder in or beside the source.
  public static ClassLoader librariesOf(Path source) throws IOException {
    Path folder = libraryFolder(source);
    var entries = new TreeMap<String, byte[]>();
    for (Path jar :
        Files.isDirectory(folder) ? endingIn(filesIn(folder), ".jar") : List.<Path>of()) {
      MemoryClassLoader.entriesOf(jar).forEach(entries::putIfAbsent);
    }
    return new MemoryClassLoader(entries, UserCode.class.getClassLoader());
  }

  /// In the order of their names.
  public List<Class<?>> classes() {
    return classes;
  }

  /// What to throw for a failure of the user's code: a [UdfException] that names the user's line,
  /// or an [UncheckedIOException] if a fault that may pass caused it.
  public RuntimeException failure(Throwable thrown) {
    if (thrown instanceof OutOfMemoryError error) {
      throw error;
    }
    Throwable cause =
        thrown instanceof ExceptionInInitializerError
            ? Objects.requireNonNullElse(thrown.getCause(), thrown)
            : thrown;
    String text =
        cause.getClass().getSimpleName()
            + (cause.getMessage() == null ? "" : ": " + cause.getMessage())
            + lineOf(cause).map(line -> " (" + line + ")").orElse("");
    for (Throwable inner = cause; inner != null; inner = inner.getCause()) {
      if (inner instanceof UncheckedIOException passing) {
        return new UncheckedIOException(text, passing.getCause());
      }
    }
    return new UdfException(text, cause);
  }

  private Optional<Location> lineOf(Throwable thrown) {
    for (StackTraceElement frame : thrown.getStackTrace()) {
      String outerClass = frame.getClassName().split("\\$", 2)[0];
      String file = frame.getFileName();
      if (file != null
          && frame.getLineNumber() > 0
          && classes.stream().anyMatch(type -> type.getName().equals(outerClass))) {
        String name =
            files.stream()
                .filter(f -> f.endsWith(file))
                .findFirst()
                .map(Location::nameOf)
                .orElse(file);
        return Optional.of(new Location(name, frame.getLineNumber()));
      }
    }
    return Optional.empty();
  }

  private static UserCode load(Path source, Settings settings)
      throws IOException, ClassNotFoundException {
    Path libraries = libraryFolder(source);
    List<Path> files = filesIn(source).stream().filter(f -> !f.startsWith(libraries)).toList();
    var entries = new TreeMap<String, byte[]>();
    for (Path jar : endingIn(files, ".jar")) {
      MemoryClassLoader.entriesOf(jar).forEach(entries::putIfAbsent);
    }
    ClassLoader parent = librariesOf(source);
    List<Path> helpers = Files.isDirectory(source) ? List.of() : JavaNeighbours.usedBy(source);
    List<Path> javaFiles =
        endingIn(Stream.concat(files.stream(), helpers.stream()).toList(), ".java");
    if (!javaFiles.isEmpty()) {
      entries.putAll(
          new ClassCache(settings).compile(javaFiles, new MemoryClassLoader(entries, parent)));
    }
    var loader = new MemoryClassLoader(entries, parent);
    var classes = new ArrayList<Class<?>>();
    for (String name : loader.classNames()) {
      Class<?> type = Class.forName(name, false, loader);
      // Links the signatures now, so that a missing jar is a mistake of the project, not of a
      // message.
      var _ = type.getDeclaredMethods();
      String file = type.getNestHost().getSimpleName() + ".java";
      if (helpers.stream().noneMatch(helper -> helper.endsWith(file))) {
        classes.add(type);
      }
    }
    for (UdfLanguage language :
        ServiceLoader.load(UdfLanguage.class, UserCode.class.getClassLoader())) {
      for (String extension : language.extensions()) {
        endingIn(files, extension).forEach(file -> classes.add(language.compile(file, loader)));
      }
    }
    return new UserCode(classes, files);
  }

  private static Path libraryFolder(Path source) {
    return Files.isDirectory(source)
        ? source.resolve(LIBRARY_FOLDER)
        : source.resolveSibling(LIBRARY_FOLDER);
  }

  private static List<Path> filesIn(Path source) throws IOException {
    try (Stream<Path> all = Files.walk(source, FileVisitOption.FOLLOW_LINKS)) {
      return all.filter(Files::isRegularFile).sorted().toList();
    }
  }

  private static List<Path> endingIn(List<Path> files, String extension) {
    return files.stream()
        .filter(file -> file.toString().toLowerCase(Locale.ROOT).endsWith(extension))
        .toList();
  }
}
