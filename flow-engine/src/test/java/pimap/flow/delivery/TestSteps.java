package pimap.flow.delivery;

import jakarta.xml.bind.annotation.XmlAnyElement;
import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlRootElement;
import java.io.IOException;
import java.net.URL;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiFunction;
import pimap.flow.message.Body;
import pimap.flow.spi.Block;
import pimap.flow.spi.ChannelType;
import pimap.flow.spi.ElementType;
import pimap.flow.spi.Exchange;
import pimap.flow.spi.LoadContext;
import pimap.flow.spi.Next;
import pimap.flow.spi.Sender;
import pimap.flow.spi.Step;
import pimap.flow.spi.StepDescriptor;
import pimap.flow.spi.StepType;
import pimap.flow.template.Escape;
import pimap.flow.template.Template;
import pimap.mapping.descriptor.DescriptorReader;
import pimap.mapping.descriptor.Located;
import pimap.mapping.problem.DataException;
import pimap.mapping.problem.Location;

/// Small steps that are added as a user's would be.
final class TestSteps {
  private static final String PIMAP = DescriptorReader.NAMESPACE;

  static final ElementType<?>[] ALL = {
    new Type<>("words", Words.class, (_, _) -> TestSteps::splitIntoWords),
    new Type<>("call-back", CallBack.class, (_, _) -> Step.of(TestSteps::callBack)),
    new Type<>(
        "custom",
        Custom.class,
        (_, _) ->
            (exchange, next) ->
                exchange.services().find(Step.class).orElseThrow().run(exchange, next)),
    new MinutelyType(),
    new Type<>(
        "print",
        Print.class,
        (print, _) -> {
          Template text = Template.parse(print.text, Escape.NONE, print.location());
          return Step.of(exchange -> exchange.message().setBody(text.renderBody(exchange)));
        }),
    new Type<>(
        "block",
        Nest.class,
        (nest, context) -> {
          Block block = context.block("", nest.steps);
          return (exchange, next) -> block.then(next).run(exchange);
        })
  };

  private TestSteps() {}

  @XmlRootElement(name = "words-step", namespace = PIMAP)
  static final class Words extends StepDescriptor {}

  @XmlRootElement(name = "call-back-step", namespace = PIMAP)
  static final class CallBack extends StepDescriptor {}

  @XmlRootElement(name = "custom-step", namespace = PIMAP)
  static final class Custom extends StepDescriptor {}

  @XmlRootElement(name = "minutely-sender", namespace = PIMAP)
  static final class Minutely extends Located {}

  private record MinutelyType(String element, Class<Minutely> descriptor, URL schema)
      implements ChannelType.OfSender<Minutely> {
    MinutelyType() {
      this("minutely", Minutely.class, TestSteps.class.getResource("test-steps.xsd"));
    }

    @Override
    public Sender create(Minutely descriptor, LoadContext context) {
      return new Sender.Timer() {
        @Override
        public Optional<Instant> nextAfter(Instant time) {
          return Optional.of(time.plusSeconds(60));
        }

        @Override
        public String address() {
          return "each minute";
        }
      };
    }
  }

  @XmlRootElement(name = "print-step", namespace = PIMAP)
  static final class Print extends StepDescriptor {
    @XmlAttribute String text = "";
  }

  @XmlRootElement(name = "block-step", namespace = PIMAP)
  static final class Nest extends StepDescriptor {
    @XmlAnyElement(lax = true)
    List<Object> steps = new ArrayList<>();
  }

  private record Type<D extends StepDescriptor>(
      String element, Class<D> descriptor, BiFunction<D, LoadContext, Step> maker)
      implements StepType<D> {
    @Override
    public URL schema() {
      return TestSteps.class.getResource("test-steps.xsd");
    }

    @Override
    public Step create(D descriptor, LoadContext context) {
      return maker.apply(descriptor, context);
    }
  }

  static void failSometimes(Random random) throws IOException {
    if (random.nextInt(8) == 0) {
      throw new IOException("not now");
    }
  }

  /// A child for each word. The word `!` is wrong data.
  private static void splitIntoWords(Exchange exchange, Next next) throws IOException {
    exchange.allOrNothing(scope -> {
      for (String word : scope.message().body().text().split(" ")) {
        if (word.equals("!")) {
          throw new DataException(new Location("words", 1), "! is no word");
        }
        scope.fork(scope.message().copyWith(Body.of(word)), next);
      }
    });
  }

  /// Runs the action that the test has provided, if it has.
  private static void callBack(Exchange exchange) throws IOException {
    exchange.services().find(Step.Action.class).orElse(_ -> {}).run(exchange);
  }
}
