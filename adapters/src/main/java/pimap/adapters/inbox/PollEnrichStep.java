package pimap.adapters.inbox;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.util.Optional;
import pimap.flow.message.Body;
import pimap.flow.message.Message;
import pimap.flow.spi.Exchange;
import pimap.flow.spi.LoadContext;
import pimap.flow.spi.Next;
import pimap.flow.spi.Responder;
import pimap.flow.spi.Step;
import pimap.flow.spi.StepType;
import pimap.flow.step.BuiltInStep;
import pimap.flow.step.gather.Combine;
import pimap.flow.step.gather.Concatenate;
import pimap.mapping.format.Limits;

/// `<poll-enrich>`: reads one file in mid-flow.
@AutoService(StepType.class)
public final class PollEnrichStep extends BuiltInStep<PollEnrichDescriptor> {
  private static final String FOUND = "SAP_PollEnrichMessageFound";

  public PollEnrichStep() {
    super("poll-enrich", PollEnrichDescriptor.class);
  }

  @Override
  public Step create(PollEnrichDescriptor poll, LoadContext context) {
    var fetcher = new Fetcher(poll, context);
    Responder source = context.adopt(element(), poll, fetcher);
    Step putAway = context.deliveryTo(element(), fetcher.finisher());
    Limits limits = context.settings().limits();
    return (exchange, next) -> {
      Exchange fetched = exchange.part(exchange.message().copy());
      source.call(fetched);
      Message file = fetched.message();
      boolean isFound = file.properties().remove(Fetcher.MISSING) == null;
      Optional<Claim> claim = Optional.ofNullable((Claim) file.properties().remove(Fetcher.CLAIM));
      try {
        if (isFound) {
          merge(poll.by, exchange.message(), file, limits);
        }
        exchange.message().headers().put(FOUND, isFound);
        next.run(exchange);
        if (claim.isPresent()) {
          // Like any <to>, this takes effect in the commit that ends the steps.
          putAway.run(exchange.part(claim.get().toMessage()), Next.END);
        }
      } catch (IOException | RuntimeException e) {
        if (claim.isPresent() && !exchange.willRetry(e)) {
          fetcher.giveBack(claim.get(), e);
        }
        throw e;
      }
    };
  }

  private static void merge(String by, Message message, Message file, Limits limits)
      throws IOException {
    Body body =
        switch (by) {
          case "combine" -> {
            var both = new Combine(true, limits);
            both.add(message.body());
            both.add(file.body());
            yield both.finish();
          }
          case "concatenate" -> {
            var both = new Concatenate("", false);
            both.add(message.body());
            both.add(file.body());
            yield both.finish();
          }
          default -> file.body();
        };
    message.replaceWith(file);
    message.setBody(body);
  }
}
