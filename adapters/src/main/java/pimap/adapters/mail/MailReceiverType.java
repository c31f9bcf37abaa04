package pimap.adapters.mail;

import com.google.auto.service.AutoService;
import pimap.flow.spi.ChannelType;
import pimap.flow.spi.LoadContext;
import pimap.flow.spi.NamedElement;
import pimap.flow.spi.Receiver;

/// `<mail>` in `<to>` and `<call>`.
@AutoService(ChannelType.OfReceiver.class)
public final class MailReceiverType extends NamedElement<MailReceiverDescriptor>
    implements ChannelType.OfReceiver<MailReceiverDescriptor> {
  public MailReceiverType() {
    super("mail", MailReceiverDescriptor.class, "mail-receiver.xsd");
  }

  @Override
  public Receiver create(MailReceiverDescriptor descriptor, LoadContext context) {
    return new MailReceiver(descriptor, context);
  }
}
