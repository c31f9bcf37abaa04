package pimap.flow.testing;

import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlRootElement;
import jakarta.xml.bind.annotation.XmlType;
import java.util.function.Function;
import pimap.flow.spi.ChannelType;
import pimap.flow.spi.LoadContext;
import pimap.flow.spi.NamedElement;
import pimap.flow.spi.Receiver;
import pimap.flow.spi.Sender;
import pimap.mapping.descriptor.Located;

/// `<memory/>` as a sender, and `<memory name="…"/>` as a receiver. Only tests have them.
final class MemoryChannels {
  private MemoryChannels() {}

  @XmlRootElement(name = "memory-sender")
  @XmlType(name = "")
  static final class From extends Located {}

  @XmlRootElement(name = "memory-receiver")
  @XmlType(name = "")
  static final class To extends Located {
    @XmlAttribute String name = FlowTester.OUT;
  }

  static final class Senders extends NamedElement<From> implements ChannelType.OfSender<From> {
    Senders() {
      super("memory", From.class, "memory.xsd");
    }

    @Override
    public Sender create(From descriptor, LoadContext context) {
      return (Sender.Endpoint) () -> "memory";
    }
  }

  static final class Receivers extends NamedElement<To> implements ChannelType.OfReceiver<To> {
    private final Function<String, Mailbox> mailboxes;

    Receivers(Function<String, Mailbox> mailboxes) {
      super("memory", To.class, "memory.xsd");
      this.mailboxes = mailboxes;
    }

    @Override
    public Receiver create(To descriptor, LoadContext context) {
      return mailboxes.apply(descriptor.name);
    }
  }
}
