package pimap.flow.message;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.UnknownHostException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.FileSystemException;

/// Tells what kind of error a message has met.
public final class Errors {
  private Errors() {}

  /// Whether trying again may help.
  public static boolean isPassing(Throwable error) {
    return switch (error) {
      case Fault fault -> fault.kind() == Fault.Kind.PASSING;
      case CharacterCodingException _ -> false;
      case UncheckedIOException unchecked -> isPassing(requireNonNull(unchecked.getCause()));
      case IOException _ -> true;
      default -> false;
    };
  }

  /// The text for the log. It names the class where the message alone would not say enough.
  public static String describe(Throwable error) {
    String text = error.getMessage();
    return switch (error) {
      case UncheckedIOException unchecked when String.valueOf(error.getCause()).equals(text) ->
          describe(requireNonNull(unchecked.getCause()));
      case Throwable _ when text == null -> error.getClass().getSimpleName();
      case FileSystemException _, UnknownHostException _, Error _ ->
          error.getClass().getSimpleName() + ": " + text;
      default -> text;
    };
  }
}
