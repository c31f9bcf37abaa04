package pimap.adapters.timer;

import com.google.auto.service.AutoService;
import pimap.flow.spi.ChannelType;
import pimap.flow.spi.LoadContext;
import pimap.flow.spi.NamedElement;
import pimap.flow.spi.Sender;

/// `<timer>` in `<from>`.
@AutoService(ChannelType.OfSender.class)
public final class TimerSenderType extends NamedElement<TimerSenderDescriptor>
    implements ChannelType.OfSender<TimerSenderDescriptor> {
  public TimerSenderType() {
    super("timer", TimerSenderDescriptor.class, "timer-sender.xsd");
  }

  @Override
  public Sender create(TimerSenderDescriptor descriptor, LoadContext context) {
    return new TimerSender(descriptor, context);
  }
}
