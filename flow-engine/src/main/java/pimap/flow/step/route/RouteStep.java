package pimap.flow.step.route;

import static java.util.Objects.requireNonNull;

import com.google.auto.service.AutoService;
import jakarta.xml.bind.annotation.XmlAnyElement;
import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlRootElement;
import jakarta.xml.bind.annotation.XmlType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pimap.flow.message.Message;
import pimap.flow.spi.Block;
import pimap.flow.spi.Exchange;
import pimap.flow.spi.LoadContext;
import pimap.flow.spi.Step;
import pimap.flow.spi.StepDescriptor;
import pimap.flow.spi.StepType;
import pimap.flow.step.BuiltInStep;
import pimap.flow.step.xpath.Payload;
import pimap.flow.step.xpath.XPath;
import pimap.mapping.format.Limits;
import pimap.mapping.problem.DataException;

/// `<route>`
@AutoService(StepType.class)
public final class RouteStep extends BuiltInStep<RouteStep.Descriptor> {
  /// The element as it is written.
  @XmlRootElement(name = "route-step")
  @XmlType(name = "")
  public static final class Descriptor extends StepDescriptor {
    @XmlAttribute boolean all;

    @XmlElement(name = "when")
    List<Branch> whens = new ArrayList<>();

    @XmlElement @Nullable Branch otherwise;
  }

  @XmlType(name = "")
  static final class Branch extends Conditional {
    @XmlAnyElement(lax = true)
    List<Object> steps = new ArrayList<>();
  }

  private record Route(Condition condition, Block steps) {}

  public RouteStep() {
    super("route", Descriptor.class);
  }

  @Override
  public Step create(Descriptor route, LoadContext context) {
    List<Route> routes = new ArrayList<>();
    for (Branch when : route.whens) {
      Optional<Condition> condition = context.problems().attempt(() -> when.condition(context));
      Block steps =
          context.block(
              when.label().or(() -> condition.map(Condition::text)).orElse("when"), when.steps);
      condition.ifPresent(known -> routes.add(new Route(known, steps)));
    }
    Block otherwise =
        route.otherwise == null
            ? null
            : context.block(route.otherwise.label().orElse("otherwise"), route.otherwise.steps);
    Limits limits = context.settings().limits();
    List<XPath> paths = routes.stream().flatMap(each -> each.condition().path().stream()).toList();
    return (exchange, next) -> {
      List<Block> taken =
          choose(routes, route.all, exchange, new Payload(exchange, limits).expecting(paths));
      if (taken.isEmpty() && otherwise == null) {
        throw new DataException(route.location(), "no <when> holds, and there is no <otherwise>");
      }
      if (taken.size() <= 1) {
        requireNonNull(taken.isEmpty() ? otherwise : taken.getFirst()).then(next).run(exchange);
        return;
      }
      Message last = exchange.message();
      for (Block steps : taken) {
        last = exchange.message().copy();
        steps.then(next).run(exchange.part(last));
      }
      if (exchange.isSynchronous()) {
        exchange.message().replaceWith(last);
      }
    };
  }

  private static List<Block> choose(
      List<Route> routes, boolean all, Exchange exchange, Payload payload) throws IOException {
    List<Block> taken = new ArrayList<>(1);
    for (Route route : routes) {
      if ((all || taken.isEmpty()) && route.condition().holds(exchange, payload)) {
        taken.add(route.steps());
      }
    }
    return taken;
  }
}
