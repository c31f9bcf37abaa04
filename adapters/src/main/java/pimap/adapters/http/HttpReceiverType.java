package pimap.adapters.http;

import com.google.auto.service.AutoService;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import pimap.flow.spi.ChannelType;
import pimap.flow.spi.LoadContext;
import pimap.flow.spi.NamedElement;
import pimap.flow.spi.Receiver;

/// `<http>` in `<to>` and `<call>`.
@AutoService(ChannelType.OfReceiver.class)
public final class HttpReceiverType extends NamedElement<HttpReceiverDescriptor>
    implements ChannelType.OfReceiver<HttpReceiverDescriptor> {
  private final Map<String, Cookies> sessions = new ConcurrentHashMap<>();

  public HttpReceiverType() {
    super("http", HttpReceiverDescriptor.class, "http-receiver.xsd");
  }

  @Override
  public Receiver create(HttpReceiverDescriptor descriptor, LoadContext context) {
    return new HttpReceiver(
        descriptor, sessions.computeIfAbsent(context.flowName(), _ -> new Cookies()), context);
  }
}
