package pimap.adapters.odata;

import com.google.auto.service.AutoService;
import pimap.flow.spi.ChannelType;
import pimap.flow.spi.LoadContext;
import pimap.flow.spi.NamedElement;
import pimap.flow.spi.Receiver;

/// `<odata>` in `<to>` and `<call>`.
@AutoService(ChannelType.OfReceiver.class)
public final class ODataReceiverType extends NamedElement<ODataReceiverDescriptor>
    implements ChannelType.OfReceiver<ODataReceiverDescriptor> {
  public ODataReceiverType() {
    super("odata", ODataReceiverDescriptor.class, "odata-receiver.xsd");
  }

  @Override
  public Receiver create(ODataReceiverDescriptor descriptor, LoadContext context) {
    return new ODataReceiver(descriptor, context);
  }
}
