package pimap.flow.delivery;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import pimap.flow.message.Errors;
import pimap.flow.message.Packed;
import pimap.flow.plan.Destination;
import pimap.flow.plan.Flow;
import pimap.flow.plan.Handler;
import pimap.flow.spi.Receiver;
import pimap.flow.spi.RetryPolicy;
import pimap.flow.store.Address;
import pimap.flow.store.Claim;
import pimap.flow.store.Item;
import pimap.flow.store.Lineage;
import pimap.flow.store.NewMessage;
import pimap.flow.store.Outcome;
import pimap.flow.store.State;
import pimap.flow.store.Trail;
import pimap.flow.store.Upload;

/// Hands batches to one receiver, and stores what became of each message.
final class Courier implements Job {
  private static final int TRIES_TO_SETTLE = 10;

  private final Surroundings around;
  private final Flow flow;
  private final Destination destination;
  private final Receiver receiver;

  Courier(Surroundings around, Flow flow, Destination destination) {
    this.around = around;
    this.flow = flow;
    this.destination = destination;
    this.receiver = destination.receiver();
  }

  @Override
  public int batchSize() {
    return receiver.batchSize();
  }

  @Override
  public int concurrency() {
    return receiver.concurrency();
  }

  /// Most of pimap's time is spent delivering, so one crash says little about a batch.
  @Override
  public int suspectFrom() {
    return 2;
  }

  @Override
  public boolean process(Claim claim) throws IOException {
    try (Upload upload = around.store().upload()) {
      List<Outcome> outcomes = new ArrayList<>();
      List<Parcel> parcels = new ArrayList<>();
      for (Item item : claim.items()) {
        var attempt = new Attempt(around, flow, item, destination.retries(), upload);
        Optional<String> refusal = refusalOf(item);
        if (item.isCancelled()) {
          outcomes.add(discard(new Parcel(attempt)));
        } else if (refusal.isPresent()) {
          outcomes.add(attempt.refused(refusal.get()));
        } else {
          parcels.add(new Parcel(attempt));
        }
      }
      deliver(claim, parcels);
      for (Parcel parcel : parcels) {
        if (parcel.hasOutcome()) {
          outcomes.add(outcomeOf(parcel, destination.handler()));
        }
      }
      settle(claim, outcomes, upload);
      return outcomes.stream().anyMatch(outcome -> !(outcome.verdict() instanceof Outcome.Retry));
    }
  }

  /// Delivers for a synchronous flow, whose caller waits.
  void deliverNow(Item parent, String type, Packed message) throws IOException {
    Claim claim;
    try (Upload upload = around.store().upload()) {
      var lineage = new Lineage(parent.lineage().familyId(), parent.id().number(), false);
      var child =
          new NewMessage(
              around.store().ids().take(1),
              flow.name(),
              lineage,
              new Address(destination.lane(), "", type),
              null,
              null,
              around.now(),
              upload.content("", message));
      claim = around.store().claims().begin(child, upload);
    }
    try (claim;
        Upload upload = around.store().upload()) {
      var parcel =
          new Parcel(
              new Attempt(around, flow, claim.items().getFirst(), destination.retries(), upload));
      deliver(claim, List.of(parcel));
      if (!parcel.hasOutcome()) {
        parcel.failed(new IOException(receiver.address() + " is busy"));
      }
      settle(claim, List.of(outcomeOf(parcel, null)), upload);
      switch (parcel.done == null ? parcel.failure : null) {
        case null -> {}
        case IOException passing -> throw passing;
        case RuntimeException other -> throw other;
        case Throwable other -> throw new IllegalStateException(Errors.describe(other), other);
      }
    }
  }

  private void deliver(Claim claim, List<Parcel> parcels) {
    if (parcels.isEmpty()) {
      return;
    }
    try {
      receiver.deliver(new Consignment(around.store().journal(), claim, List.copyOf(parcels)));
    } catch (IOException | RuntimeException | Error e) {
      for (Parcel parcel : parcels) {
        if (!parcel.hasOutcome()) {
          parcel.failure = e;
        }
        // The rest of a queue has not failed: it waits.
        if (claim.isOrdered() && parcel.done == null) {
          break;
        }
      }
    }
  }

  private Outcome outcomeOf(Parcel parcel, @Nullable Handler handler) throws IOException {
    Attempt attempt = parcel.attempt;
    Outcome.Done done = parcel.done;
    if (done != null) {
      return new Outcome(attempt.item, done, attempt.log.trail(attempt.upload, null));
    }
    return attempt.deliveryFailed(requireNonNull(parcel.failure), handler, parcel.staged != null);
  }

  private Outcome discard(Parcel parcel) {
    Item item = parcel.attempt.item;
    try {
      receiver.discard(parcel);
    } catch (IOException | RuntimeException e) {
      if (Errors.isPassing(e) && item.tries().failures() < RetryPolicy.DEFAULT.retries()) {
        Instant dueAt =
            around.now().plus(RetryPolicy.DEFAULT.delayAfter(item.tries().failures() + 1));
        return new Outcome(item, new Outcome.Retry(Errors.describe(e), dueAt), Trail.NONE);
      }
    }
    return new Outcome(item, new Outcome.Done(State.CANCELLED, "", null), Trail.NONE);
  }

  /// An outcome that is not stored means sending again, so it is worth waiting for the store.
  private void settle(Claim claim, List<Outcome> outcomes, Upload upload) throws IOException {
    for (int tries = 1; ; tries++) {
      try {
        around.settle(flow, destination, claim, outcomes, upload);
        return;
      } catch (IOException e) {
        if (tries == TRIES_TO_SETTLE) {
          throw e;
        }
        LockSupport.parkNanos(Duration.ofMillis(100L * tries).toNanos());
      }
    }
  }
}
