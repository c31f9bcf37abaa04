package pimap.adapters.amqp;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.auto.service.AutoService;
import jakarta.xml.bind.annotation.XmlAccessType;
import jakarta.xml.bind.annotation.XmlAccessorType;
import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlRootElement;
import jakarta.xml.bind.annotation.XmlType;
import java.io.IOException;
import java.time.Duration;
import org.apache.qpid.protonj2.client.DeliveryState;
import org.apache.qpid.protonj2.client.Sender;
import org.apache.qpid.protonj2.client.SenderOptions;
import org.jspecify.annotations.Nullable;
import pimap.adapters.http.HeaderList;
import pimap.flow.message.Scope;
import pimap.flow.spi.ChannelType;
import pimap.flow.spi.Durations;
import pimap.flow.spi.LoadContext;
import pimap.flow.spi.NamedElement;
import pimap.flow.spi.Receiver;
import pimap.flow.spi.Responder;
import pimap.flow.step.Choices;
import pimap.flow.template.Escape;
import pimap.flow.template.Template;
import pimap.mapping.descriptor.DescriptorReader;
import pimap.mapping.problem.DataException;

/// `<amqp>` in `<to>` and `<call>`. A message is sent once the broker has accepted it.
public final class AmqpReceiver implements Responder {
  private final Descriptor amqp;
  private final Broker broker;
  private final String kind;
  private final Template destination;
  private final HeaderList headers;
  private final Duration life;

  /// The element as it is written.
  @XmlRootElement(name = "amqp-receiver", namespace = DescriptorReader.NAMESPACE)
  @XmlType(name = "")
  @XmlAccessorType(XmlAccessType.FIELD)
  public static final class Descriptor extends AmqpDescriptor {
    @XmlAttribute @Nullable String topic;
    @XmlAttribute @Nullable String expire;
    @XmlAttribute @Nullable String as;
    @XmlAttribute boolean durable = true;
  }

  /// Registers it.
  @AutoService(ChannelType.OfReceiver.class)
  public static final class Type extends NamedElement<Descriptor>
      implements ChannelType.OfReceiver<Descriptor> {
    public Type() {
      super("amqp", Descriptor.class, "amqp.xsd");
    }

    @Override
    public Receiver create(Descriptor amqp, LoadContext context) {
      return new AmqpReceiver(amqp, context);
    }
  }

  private AmqpReceiver(Descriptor amqp, LoadContext context) {
    this.amqp = amqp;
    var chosen = new Choices().or("queue", amqp.queue).or("topic", amqp.topic).one(amqp);
    kind = chosen.name();
    destination = Template.parse(chosen.value(), Escape.NONE, amqp.location());
    headers = new HeaderList(amqp.headers);
    life = Durations.of(amqp.expire, Duration.ZERO);
    broker = new Broker(amqp, context);
  }

  @Override
  public void call(Scope scope) throws IOException {
    String name = destination.render(scope);
    if (name.isBlank()) {
      throw new DataException(
          amqp.location(), "%s=\"%s\" gives no name".formatted(kind, destination));
    }
    boolean asText =
        amqp.as == null ? UTF_8.equals(scope.message().body().charset()) : amqp.as.equals("text");
    String id = scope.requestId();
    broker.use(connection -> {
      var message =
          Envelopes.seal(scope.message(), asText, headers).messageId(id).durable(amqp.durable);
      if (life.isPositive()) {
        message.timeToLive(life.toMillis());
      }
      var options = new SenderOptions();
      options.targetOptions().capabilities(kind);
      try (Sender link = connection.openSender(name, options)) {
        DeliveryState outcome = broker.await(link.send(message).settlementFuture()).remoteState();
        // A broker also rejects when a queue is full, so it is worth another try.
        if (outcome == null || !outcome.isAccepted()) {
          throw new IOException(
              "%s did not accept the message for %s: %s"
                  .formatted(broker, name, outcome == null ? "no reason" : outcome.getType()));
        }
      }
    });
  }

  @Override
  public String address() {
    return broker + " " + destination;
  }

  @Override
  public void close() {
    broker.close();
  }
}
