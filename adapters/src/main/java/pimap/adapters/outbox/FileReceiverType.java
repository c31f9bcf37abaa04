package pimap.adapters.outbox;

import com.google.auto.service.AutoService;
import pimap.flow.spi.ChannelType;
import pimap.flow.spi.LoadContext;
import pimap.flow.spi.NamedElement;
import pimap.flow.spi.Receiver;

/// `<file>` in `<to>`.
@AutoService(ChannelType.OfReceiver.class)
public final class FileReceiverType extends NamedElement<FileReceiverDescriptor>
    implements ChannelType.OfReceiver<FileReceiverDescriptor> {
  public FileReceiverType() {
    super("file", FileReceiverDescriptor.class, "file-receiver.xsd");
  }

  @Override
  public Receiver create(FileReceiverDescriptor descriptor, LoadContext context) {
    return new FileReceiver(descriptor, context);
  }
}
