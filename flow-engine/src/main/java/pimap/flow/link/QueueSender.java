package pimap.flow.link;

import com.google.auto.service.AutoService;
import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlRootElement;
import jakarta.xml.bind.annotation.XmlType;
import pimap.flow.spi.ChannelType;
import pimap.flow.spi.LoadContext;
import pimap.flow.spi.NamedElement;
import pimap.flow.spi.Sender;
import pimap.mapping.descriptor.Located;

/// `<queue>` in `<from>`.
public record QueueSender(String address, boolean retriesAsJms) implements Sender.Endpoint {
  /// The element as it is written.
  @XmlRootElement(name = "queue-sender")
  @XmlType(name = "")
  public static final class Descriptor extends Located {
    @XmlAttribute String name = "";
  }

  /// Registers it.
  @AutoService(ChannelType.OfSender.class)
  public static final class Type extends NamedElement<Descriptor>
      implements ChannelType.OfSender<Descriptor> {
    public Type() {
      super("queue", Descriptor.class, "link.xsd");
    }

    @Override
    public Sender create(Descriptor queue, LoadContext context) {
      var sender = new QueueSender(queue.name, context.followsSap());
      Listeners.requireUnique(sender, queue.location(), context);
      return sender;
    }
  }
}
