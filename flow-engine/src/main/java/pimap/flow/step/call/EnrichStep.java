package pimap.flow.step.call;

import com.google.auto.service.AutoService;
import jakarta.xml.bind.annotation.XmlAnyElement;
import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlRootElement;
import jakarta.xml.bind.annotation.XmlType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pimap.flow.message.Body;
import pimap.flow.message.Message;
import pimap.flow.spi.Block;
import pimap.flow.spi.Exchange;
import pimap.flow.spi.LoadContext;
import pimap.flow.spi.Step;
import pimap.flow.spi.StepDescriptor;
import pimap.flow.spi.StepType;
import pimap.flow.step.BuiltInStep;
import pimap.flow.step.Choices;
import pimap.flow.step.gather.Combine;
import pimap.flow.step.gather.Concatenate;
import pimap.flow.step.gather.Gather;
import pimap.flow.step.xpath.Payload;
import pimap.flow.step.xpath.XPath;
import pimap.mapping.convert.XmlNames;
import pimap.mapping.format.Limits;
import pimap.mapping.problem.DescriptorException;

/// `<enrich>`. Any steps can make the look-up, and they work on a copy of the message.
@AutoService(StepType.class)
public final class EnrichStep extends BuiltInStep<EnrichStep.Descriptor> {
  /// The element as it is written.
  @XmlRootElement(name = "enrich-step")
  @XmlType(name = "")
  public static final class Descriptor extends StepDescriptor {
    @XmlAttribute @Nullable String path;
    @XmlAttribute @Nullable String key;
    @XmlAttribute @Nullable String lookup;
    @XmlAttribute @Nullable String property;
    @XmlAttribute @Nullable String by;

    @XmlAttribute(name = "lookup-key")
    @Nullable String lookupKey;

    @XmlAnyElement(lax = true)
    List<Object> steps = new ArrayList<>();
  }

  /// Puts the look-up into the message.
  @FunctionalInterface
  private interface Merge {
    void into(Exchange exchange, Body lookup) throws IOException;
  }

  public EnrichStep() {
    super("enrich", Descriptor.class);
  }

  @Override
  public Step create(Descriptor enrich, LoadContext context) {
    Block steps = context.block("look-up", enrich.steps);
    Merge merge = merge(enrich, context);
    return Step.of(exchange -> {
      Exchange copy = exchange.part(exchange.message().copy());
      merge.into(exchange, steps.run(copy) ? copy.message().body() : Body.EMPTY);
    });
  }

  private static Merge merge(Descriptor enrich, LoadContext context) {
    Limits limits = context.settings().limits();
    Choices.Choice how =
        new Choices()
            .or("path", enrich.path)
            .or("by", enrich.by)
            .or("property", enrich.property)
            .one(enrich);
    context.describe(how.value());
    if (how.name().equals("property")) {
      return (exchange, lookup) -> exchange.message().properties().put(how.value(), lookup.text());
    }
    if (how.name().equals("by")) {
      return (exchange, lookup) -> {
        Gather gather =
            how.value().equals("combine") ? new Combine(true, limits) : new Concatenate("", false);
        gather.add(exchange);
        gather.add(exchange.part(new Message(lookup)));
        exchange.message().setBody(gather.finish());
      };
    }
    if (enrich.key == null || enrich.lookup == null) {
      throw new DescriptorException(enrich.location(), "<enrich path> needs key and lookup");
    }
    var keyed =
        new KeyedMerge(
            side(how.value(), enrich.key, enrich, context),
            side(
                enrich.lookup,
                Objects.requireNonNullElse(enrich.lookupKey, enrich.key),
                enrich,
                context),
            limits);
    return (exchange, lookup) ->
        exchange
            .message()
            .setBody(
                keyed.merge(new Payload(exchange, limits), new Payload(exchange, lookup, limits)));
  }

  private static KeyedMerge.Side side(
      String records, String key, Descriptor enrich, LoadContext context) {
    List<String> names =
        Stream.of(key.strip().replaceFirst("^/+", "").split("/"))
            .map(step -> XmlNames.require(step.substring(step.indexOf(':') + 1), enrich.location()))
            .toList();
    return new KeyedMerge.Side(new XPath(records, enrich, context), names);
  }
}
