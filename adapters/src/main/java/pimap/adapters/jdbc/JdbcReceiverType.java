package pimap.adapters.jdbc;

import com.google.auto.service.AutoService;
import pimap.flow.spi.ChannelType;
import pimap.flow.spi.LoadContext;
import pimap.flow.spi.NamedElement;
import pimap.flow.spi.Receiver;

/// `<jdbc>` in `<to>` and `<call>`.
@AutoService(ChannelType.OfReceiver.class)
public final class JdbcReceiverType extends NamedElement<JdbcReceiverDescriptor>
    implements ChannelType.OfReceiver<JdbcReceiverDescriptor> {
  public JdbcReceiverType() {
    super("jdbc", JdbcReceiverDescriptor.class, "jdbc-receiver.xsd");
  }

  @Override
  public Receiver create(JdbcReceiverDescriptor descriptor, LoadContext context) {
    return new JdbcReceiver(descriptor, context);
  }
}
