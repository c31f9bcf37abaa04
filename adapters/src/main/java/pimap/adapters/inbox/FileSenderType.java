package pimap.adapters.inbox;

import com.google.auto.service.AutoService;
import pimap.flow.spi.ChannelType;
import pimap.flow.spi.LoadContext;
import pimap.flow.spi.NamedElement;
import pimap.flow.spi.Sender;

/// `<file>` in `<from>`.
@AutoService(ChannelType.OfSender.class)
public final class FileSenderType extends NamedElement<FileSenderDescriptor>
    implements ChannelType.OfSender<FileSenderDescriptor> {
  public FileSenderType() {
    super("file", FileSenderDescriptor.class, "file-sender.xsd");
  }

  @Override
  public Sender create(FileSenderDescriptor descriptor, LoadContext context) {
    return new FileSender(descriptor, context);
  }
}
