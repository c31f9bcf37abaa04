package pimap.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.logging.Level;
import java.util.logging.LogManager;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// Sends pimap's warnings to stderr, and keeps the libraries quiet unless asked.
///
/// `java.util.logging` makes an instance when something first logs, so other commands pay nothing.
public final class LogSetup {
  private static final String DEBUG = "pimap.debug";

  // The log manager holds loggers weakly, and would forget the level.
  private static @Nullable Logger ownLog;

  /// A handler that is configured is made only for the first line, and making one takes long.
  public LogSetup() throws IOException {
    boolean isDebugging = Boolean.getBoolean(DEBUG);
    String configuration =
        """
        handlers = java.util.logging.ConsoleHandler
        java.util.logging.ConsoleHandler.level = ALL
        .level = %s
        pimap.level = %s
        """
            .formatted(isDebugging ? "INFO" : "SEVERE", isDebugging ? "FINE" : "WARNING");
    LogManager.getLogManager()
        .readConfiguration(new ByteArrayInputStream(configuration.getBytes(UTF_8)));
  }

  /// A server also says what it does, with the time and the message's id.
  static void serve(LogFormat format) {
    if (LogSetup.class.getName().equals(System.getProperty("java.util.logging.config.class"))) {
      Logger root = Logger.getLogger("");
      Stream.of(root.getHandlers()).forEach(handler -> handler.setFormatter(format.formatter()));
      if (!Boolean.getBoolean(DEBUG)) {
        ownLog = Logger.getLogger("pimap");
        ownLog.setLevel(Level.INFO);
      }
    }
  }

  static void install(boolean isDebugging) {
    if (System.getProperty("java.util.logging.config.file") == null) {
      System.setProperty("java.util.logging.config.class", LogSetup.class.getName());
      System.setProperty(
          "java.util.logging.SimpleFormatter.format", isDebugging ? "%3$s: %5$s%6$s%n" : "%5$s%n");
      System.setProperty(DEBUG, Boolean.toString(isDebugging));
    }
  }
}
