package pimap.server.http;

import com.google.auto.service.AutoService;
import jakarta.xml.bind.annotation.XmlAccessType;
import jakarta.xml.bind.annotation.XmlAccessorType;
import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlRootElement;
import jakarta.xml.bind.annotation.XmlType;
import org.jspecify.annotations.Nullable;
import pimap.flow.spi.ChannelType;
import pimap.flow.spi.LoadContext;
import pimap.flow.spi.NamedElement;
import pimap.flow.spi.Sender;
import pimap.inbound.WebSenderDescriptor;
import pimap.mapping.descriptor.DescriptorReader;

/// `<from><http>`.
@AutoService(ChannelType.OfSender.class)
public final class HttpSenderType extends NamedElement<HttpSenderType.Descriptor>
    implements ChannelType.OfSender<HttpSenderType.Descriptor> {
  /// The element's attributes.
  @XmlRootElement(name = "http-sender", namespace = DescriptorReader.NAMESPACE)
  @XmlType(name = "")
  @XmlAccessorType(XmlAccessType.FIELD)
  public static final class Descriptor extends WebSenderDescriptor {
    @XmlAttribute(name = "reply-headers")
    String replyHeaders = "";

    @XmlAttribute String methods = "";
    @XmlAttribute boolean csrf;
    @XmlAttribute @Nullable Boolean reply;
  }

  public HttpSenderType() {
    super("http", Descriptor.class, "http-sender.xsd");
  }

  @Override
  public Sender create(Descriptor http, LoadContext context) {
    return new HttpSender(http, context);
  }
}
