package pimap.flow.link;

import static java.util.Objects.requireNonNull;

import com.google.auto.service.AutoService;
import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlRootElement;
import jakarta.xml.bind.annotation.XmlType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pimap.flow.message.Message;
import pimap.flow.spi.Arrival;
import pimap.flow.spi.Batch;
import pimap.flow.spi.ChannelType;
import pimap.flow.spi.Delivery;
import pimap.flow.spi.Intake;
import pimap.flow.spi.Intakes;
import pimap.flow.spi.LoadContext;
import pimap.flow.spi.NamedElement;
import pimap.flow.spi.Receiver;
import pimap.flow.spi.Services;
import pimap.flow.template.Escape;
import pimap.flow.template.Template;
import pimap.mapping.descriptor.Located;

/// `<queue>` in `<to>`: hands messages to another flow, exactly once by their ids.
public final class QueueReceiver implements Receiver {
  private final Template name;
  private final boolean keepsProperties;
  private final Listeners<QueueSender> listeners;
  private @Nullable Intakes intakes;

  private QueueReceiver(Descriptor queue, LoadContext context) {
    name = Template.parse(queue.name, Escape.NONE, queue.location());
    keepsProperties = queue.properties;
    listeners = new Listeners<>(QueueSender.class, context);
    listeners.require(name, queue.location(), context);
  }

  @Override
  public String address() {
    return "queue " + name;
  }

  @Override
  public void start(Services services) {
    intakes = services.find(Intakes.class).orElseThrow();
  }

  /// With a name for each message, one queue that is stopped must not hold up the others.
  @Override
  public int batchSize() {
    return name.isConstant() ? 500 : 1;
  }

  /// The listening flow may keep the order in which they arrive.
  @Override
  public int concurrency() {
    return 1;
  }

  @Override
  public void deliver(Batch batch) throws IOException {
    String wanted = name.render(batch.deliveries().getFirst());
    String flow =
        listeners.find(wanted).orElseThrow(() -> new IOException(listeners.none(wanted))).flow();
    Intake intake = requireNonNull(intakes).of(flow);
    if (intake.isStopped()) {
      throw new IOException("the flow " + flow + " is stopped");
    }
    List<Arrival> arrivals = new ArrayList<>();
    for (Delivery delivery : batch.deliveries()) {
      Message message = delivery.message();
      message.properties().keySet().removeIf(key -> !keepsProperties || key.startsWith("pimap."));
      arrivals.add(new Arrival(message, delivery.messageId(), delivery.queue().orElse(null)));
    }
    intake.accept(arrivals);
    batch.deliveries().forEach(delivery -> delivery.delivered("put into the queue " + wanted));
  }

  /// The element as it is written.
  @XmlRootElement(name = "queue-receiver")
  @XmlType(name = "")
  public static final class Descriptor extends Located {
    @XmlAttribute String name = "";
    @XmlAttribute boolean properties;
  }

  /// Registers it.
  @AutoService(ChannelType.OfReceiver.class)
  public static final class Type extends NamedElement<Descriptor>
      implements ChannelType.OfReceiver<Descriptor> {
    public Type() {
      super("queue", Descriptor.class, "link.xsd");
    }

    @Override
    public Receiver create(Descriptor queue, LoadContext context) {
      return new QueueReceiver(queue, context);
    }
  }
}
