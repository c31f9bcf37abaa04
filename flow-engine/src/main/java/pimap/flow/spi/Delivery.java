package pimap.flow.spi;

import java.util.Optional;
import pimap.flow.message.Scope;

/// One attempt to hand one message to a receiver.
public interface Delivery extends Scope {
  /// Grows with every attempt at this message and never repeats, not even after a resend.
  int attempt();

  /// Whether no earlier attempt can have left anything behind.
  boolean isFirstAttempt();

  Optional<String> queue();

  /// Grows along a queue, with gaps.
  long sequence();

  /// The state that was last recorded by [Batch#stage], in this attempt or an earlier one.
  Optional<String> staged();

  MessageLog log();

  /// @param note for the log, such as "written to outbox/PO_1.xml"
  void delivered(String note);

  /// The staged file is gone, so it must have been published, but no one saw that happen.
  void unconfirmed(String note);

  /// An `IOException` or a passing `Fault` is retried. Anything else fails the message at once.
  void failed(Exception error);
}
