package pimap.flow.delivery;

import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pimap.flow.spi.Delivery;
import pimap.flow.spi.MessageLog;
import pimap.flow.store.Item;
import pimap.flow.store.Outcome;
import pimap.flow.store.State;

/// One message in a receiver's hands.
final class Parcel extends MessageScope implements Delivery {
  final Attempt attempt;
  volatile Item.@Nullable Staged staged;
  volatile Outcome.@Nullable Done done;
  volatile @Nullable Throwable failure;

  Parcel(Attempt attempt) throws IOException {
    super(
        attempt.around,
        attempt.item.id(),
        attempt.item.flow(),
        attempt.item.createdAt(),
        attempt.item.message().unpack(),
        "");
    this.attempt = attempt;
    this.staged = attempt.item.staged();
  }

  boolean hasOutcome() {
    return done != null || failure != null;
  }

  @Override
  public int attempt() {
    return attempt.item.tries().attempts();
  }

  @Override
  public boolean isFirstAttempt() {
    return attempt() == 1;
  }

  @Override
  public Optional<String> queue() {
    return Optional.ofNullable(attempt.item.queue());
  }

  @Override
  public long sequence() {
    return attempt.item.sequence();
  }

  @Override
  public Optional<String> staged() {
    return Optional.ofNullable(staged).map(Item.Staged::state);
  }

  @Override
  public MessageLog log() {
    return attempt.log;
  }

  @Override
  public void delivered(String note) {
    done = new Outcome.Done(State.COMPLETED, note, staged);
  }

  @Override
  public void unconfirmed(String note) {
    done = new Outcome.Done(State.UNCONFIRMED, note, staged);
  }

  @Override
  public void failed(Exception error) {
    done = null;
    failure = error;
  }
}
