package pimap.inbound;

import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;
import org.slf4j.LoggerFactory;
import pimap.flow.message.Body;
import pimap.flow.message.Errors;
import pimap.flow.message.Fault;
import pimap.flow.message.Scope;
import pimap.flow.spi.FlowFailure;
import pimap.mapping.problem.DataException;
import pimap.mapping.problem.Location;

/// An error as a caller may see it. [#of] is the one place that decides what leaves the server.
public final class Refusal extends RuntimeException {
  /// The name of a caller's body in errors.
  public static final String REQUEST = "request";

  /// The header that tells a caller which message to look for in the monitor.
  public static final String MESSAGE_ID = Scope.LOG_ID;

  private static final int RETRY_SECONDS = 5;

  private final int status;
  private final transient Map<String, String> headers = new LinkedHashMap<>();
  private transient Body body = Body.EMPTY;
  private boolean isRaised;

  public Refusal(int status, String text) {
    super(text, null, false, false);
    this.status = status;
  }

  public static Refusal busy(String text) {
    return new Refusal(503, text).with("Retry-After", String.valueOf(RETRY_SECONDS));
  }

  public static Refusal of(Throwable failure) {
    return switch (failure) {
      case Refusal refusal -> refusal;
      case FlowFailure failed -> ofFlow(failed).with(MESSAGE_ID, failed.messageId());
      case DataException wrong -> ofWrongRequest(wrong);
      case IOException _, UncheckedIOException _ -> {
        LoggerFactory.getLogger(Refusal.class)
            .warn("A request was not taken: {}", Errors.describe(failure));
        yield busy("The request could not be taken. Send it again, with the same message id.");
      }
      default -> {
        UUID id = UUID.randomUUID();
        LoggerFactory.getLogger(Refusal.class)
            .error("Failure {}: {}", id, failure.toString(), failure);
        yield new Refusal(500, "The server has failed. Its log has the cause, under " + id + ".");
      }
    };
  }

  private static Refusal ofFlow(FlowFailure failed) {
    if (failed.getCause() instanceof Fault fault && fault.kind() == Fault.Kind.RAISED) {
      var raised = new Refusal(fault.status() == 0 ? 500 : fault.status(), Errors.describe(fault));
      raised.body = fault.body();
      raised.isRaised = true;
      return raised;
    }
    if (failed.getCause() instanceof DataException wrong
        && wrong.location().file().equals(REQUEST)) {
      return ofWrongRequest(wrong);
    }
    return new Refusal(
        500,
        "The message has failed. The monitor has the cause, under " + failed.messageId() + ".");
  }

  private static Refusal ofWrongRequest(DataException wrong) {
    Location at = wrong.location();
    String line = at.line() > 0 ? ", line " + at.line() : "";
    String column = at.line() > 0 && at.column() > 0 ? ", column " + at.column() : "";
    return new Refusal(400, at.file() + line + column + ": " + wrong.reason());
  }

  public Refusal with(String header, String value) {
    headers.put(header, value);
    return this;
  }

  public int status() {
    return status;
  }

  public String printableText() {
    return printable(String.valueOf(getMessage()));
  }

  /// The text, without the characters that XML cannot hold.
  public static String printable(String text) {
    return text.replaceAll("[\\p{Cc}\\p{Cs}\\uFFFE\\uFFFF&&[^\\t\\n]]", "?");
  }

  /// What the flow gave with its `<fail>`.
  public Body body() {
    return body;
  }

  /// Whether it comes from the flow's own `<fail>`.
  public boolean isRaised() {
    return isRaised;
  }

  public void addHeadersTo(HttpServletResponse response) {
    headers.forEach(response::setHeader);
  }
}
