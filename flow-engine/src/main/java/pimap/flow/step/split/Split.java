package pimap.flow.step.split;

import java.io.IOException;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import pimap.flow.message.Body;
import pimap.flow.message.Message;
import pimap.flow.spi.Block;
import pimap.flow.spi.Exchange;
import pimap.flow.spi.Next;
import pimap.flow.spi.Step;
import pimap.flow.step.gather.Gather;
import pimap.flow.step.gather.Gathering;
import pimap.flow.template.Escape;
import pimap.flow.template.Template;
import pimap.mapping.problem.DataException;
import pimap.mapping.problem.Hints;
import pimap.mapping.problem.Location;

/// Runs steps on each part of a message, and then goes on once: with what was gathered, or else
/// with the message as it was.
final class Split implements Step {
  private final SplitStep.Descriptor options;
  private final Splitter splitter;
  private final Template group;
  private final Block steps;
  private final Gathering.@Nullable Factory gather;
  private final boolean followsSap;

  /// Takes a part's message.
  @FunctionalInterface
  private interface Taker {
    void take(Message part, boolean isXml) throws IOException;
  }

  Split(
      SplitStep.Descriptor options,
      Splitter splitter,
      Block steps,
      Gathering.@Nullable Factory gather,
      boolean followsSap) {
    this.options = options;
    this.splitter = splitter;
    this.group = Template.parse(options.group, Escape.NONE, options.location());
    this.steps = steps;
    this.gather = gather;
    this.followsSap = followsSap;
  }

  @Override
  public void run(Exchange exchange, Next next) throws IOException {
    Next alone = steps.then(Next.END);
    boolean storesParts =
        options.continuesAfterFailure()
            && gather == null
            && !followsSap
            && exchange.canStore(exchange.message(), alone);
    if (storesParts) {
      exchange.allOrNothing(whole -> {
        long count = forEachPart(whole, (part, _) -> whole.fork(part, alone));
        whole.log().info(count + " parts, each a message of its own");
      });
      next.run(exchange);
      return;
    }
    var count = new AtomicLong();
    if (followsSap) {
      count.set(runHere(exchange));
    } else {
      exchange.allOrNothing(whole -> count.set(runHere(whole)));
    }
    if (count.get() > 0 || gather == null || !followsSap) {
      next.run(exchange);
    }
  }

  private long runHere(Exchange whole) throws IOException {
    Gather results = gather == null ? null : gather.start();
    try (var parts = new Parts(whole, options, results, followsSap)) {
      long count = forEachPart(whole, (part, isXml) -> parts.run(part, isXml, steps));
      parts.finish();
      if (results != null && (count > 0 || !followsSap)) {
        parts.putGatheredIntoWhole();
      }
      return count;
    }
  }

  /// Each part is held until the next is seen, since only then is it known not to be the last.
  private long forEachPart(Exchange whole, Taker taker) throws IOException {
    int size = groupSize(group.render(whole), options.location());
    var total = new AtomicLong();
    if (!options.streaming) {
      splitter.split(whole, size, _ -> total.incrementAndGet());
    }
    Message source = whole.message();
    var sink =
        new Splitter.Sink() {
          private Splitter.@Nullable Part held;
          private long count;

          @Override
          public void accept(Splitter.Part part) throws IOException {
            release(false);
            held = part;
          }

          void release(boolean isLast) throws IOException {
            if (held != null) {
              long known = isLast ? count + 1 : total.get();
              taker.take(messageOf(source, held, count++, known, isLast), held.isXml());
            }
          }
        };
    splitter.split(whole, size, sink);
    sink.release(true);
    return sink.count;
  }

  private static Message messageOf(
      Message source, Splitter.Part part, long index, long size, boolean isLast) {
    String fileName = part.fileName();
    Body body = part.body();
    Message message =
        source.copyWith(
            fileName != null ? body : body.named(source.body().name() + ", part " + (index + 1)));
    Map<String, Object> properties = message.properties();
    properties.put("CamelSplitIndex", narrowed(index));
    properties.put("CamelSplitComplete", isLast);
    if (size > 0) {
      properties.put("CamelSplitSize", narrowed(size));
    } else {
      properties.remove("CamelSplitSize");
    }
    if (fileName != null) {
      message.headers().put("CamelFileName", fileName);
      message.dynamic().put("FileName", fileName.substring(fileName.lastIndexOf('/') + 1));
    }
    return message;
  }

  /// Scripts written for SAP expect an `Integer`.
  private static Number narrowed(long number) {
    if (number <= Integer.MAX_VALUE) {
      return (int) number;
    }
    return number;
  }

  static boolean isGroupSize(String text) {
    return text.isBlank() || text.strip().matches("0*[1-9]\\d{0,8}");
  }

  private static int groupSize(String text, Location location) {
    if (!isGroupSize(text)) {
      throw new DataException(location, "group is " + Hints.quote(text) + ", not a number from 1");
    }
    return text.isBlank() ? 1 : Integer.parseInt(text.strip());
  }
}
