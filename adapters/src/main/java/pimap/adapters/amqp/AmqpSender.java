package pimap.adapters.amqp;

import static java.util.Objects.requireNonNull;

import com.google.auto.service.AutoService;
import jakarta.xml.bind.annotation.XmlAccessType;
import jakarta.xml.bind.annotation.XmlAccessorType;
import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlRootElement;
import jakarta.xml.bind.annotation.XmlType;
import java.io.IOException;
import java.time.Duration;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.qpid.protonj2.client.Delivery;
import org.apache.qpid.protonj2.client.Receiver;
import org.apache.qpid.protonj2.client.ReceiverOptions;
import org.apache.qpid.protonj2.client.exceptions.ClientException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pimap.adapters.http.HeaderList;
import pimap.flow.message.Message;
import pimap.flow.spi.Arrival;
import pimap.flow.spi.ChannelType;
import pimap.flow.spi.Durations;
import pimap.flow.spi.Intake;
import pimap.flow.spi.LoadContext;
import pimap.flow.spi.NamedElement;
import pimap.flow.spi.Sender;
import pimap.mapping.descriptor.DescriptorReader;
import pimap.mapping.problem.DataException;
import pimap.mapping.problem.Location;

/// `<amqp>` in `<from>`. The broker keeps each message until it is in the store.
public final class AmqpSender implements Sender.Poller {
  private static final Logger LOG = LoggerFactory.getLogger(AmqpSender.class);

  /// The most messages that are in memory at once.
  private static final int CREDIT = 16;

  private final Broker broker;
  private final String queue;
  private final HeaderList headers;
  private final Duration interval;
  private final boolean takesExpired;

  /// The element as it is written.
  @XmlRootElement(name = "amqp-sender", namespace = DescriptorReader.NAMESPACE)
  @XmlType(name = "")
  @XmlAccessorType(XmlAccessType.FIELD)
  public static final class Descriptor extends AmqpDescriptor {
    @XmlAttribute @Nullable String interval;

    @XmlAttribute(name = "take-expired")
    boolean takesExpired;
  }

  /// Registers it.
  @AutoService(ChannelType.OfSender.class)
  public static final class Type extends NamedElement<Descriptor>
      implements ChannelType.OfSender<Descriptor> {
    public Type() {
      super("amqp", Descriptor.class, "amqp.xsd");
    }

    @Override
    public Sender create(Descriptor amqp, LoadContext context) {
      return new AmqpSender(amqp, context);
    }
  }

  private AmqpSender(Descriptor amqp, LoadContext context) {
    broker = new Broker(amqp, context);
    queue = requireNonNull(amqp.queue);
    takesExpired = amqp.takesExpired;
    headers = new HeaderList(amqp.headers);
    interval = Durations.of(amqp.interval, Duration.ofSeconds(1));
  }

  @Override
  public Duration interval() {
    return interval;
  }

  @Override
  public void poll(Intake intake) throws IOException {
    broker.use(connection -> {
      var options = new ReceiverOptions().creditWindow(0).autoAccept(false);
      options.sourceOptions().capabilities("queue");
      try (Receiver link = connection.openReceiver(queue, options)) {
        int taken;
        do {
          taken = takeSome(link, intake);
        } while (taken > 0 && !intake.isStopped());
      }
    });
  }

  /// Draining leaves no credit open, so no message waits here between polls.
  private int takeSome(Receiver link, Intake intake) throws ClientException, IOException {
    broker.await(link.openFuture());
    broker.await(link.addCredit(CREDIT).drain());
    int taken = 0;
    for (Delivery delivery; (delivery = link.tryReceive()) != null; taken++) {
      try {
        var amqp = delivery.message();
        // The time was set by another machine, so it is the real clock that counts.
        if (!takesExpired
            && amqp.absoluteExpiryTime() > 0
            && amqp.absoluteExpiryTime() < System.currentTimeMillis()) {
          throw new DataException(new Location(queue, 0), "it has expired");
        }
        Message message = Envelopes.open(amqp, headers, queue);
        // Some programs give several messages one id, so only the same content makes a repeat.
        String id =
            amqp.messageId() == null
                ? null
                : "amqp "
                    + DigestUtils.sha256Hex(message.body().bytes())
                    + " "
                    + amqp.creationTime()
                    + " "
                    + amqp.messageId();
        intake.accept(new Arrival(message, id));
        delivery.accept();
      } catch (DataException e) {
        LOG.warn("{}: a message is rejected: {}", address(), e.getMessage());
        delivery.reject("amqp:not-allowed", e.getMessage());
      }
    }
    return taken;
  }

  @Override
  public String address() {
    return broker + " " + queue;
  }

  @Override
  public void close() {
    broker.close();
  }
}
