package pimap.soap;

import com.google.auto.service.AutoService;
import jakarta.xml.bind.annotation.XmlAccessType;
import jakarta.xml.bind.annotation.XmlAccessorType;
import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlRootElement;
import jakarta.xml.bind.annotation.XmlType;
import java.util.List;
import pimap.adapters.signin.SignIn;
import pimap.flow.spi.ChannelType;
import pimap.flow.spi.LoadContext;
import pimap.flow.spi.NamedElement;
import pimap.flow.spi.Receiver;
import pimap.inbound.WebSender;
import pimap.mapping.descriptor.DescriptorReader;
import pimap.mapping.descriptor.Located;
import pimap.mapping.problem.Hints;

/// `<to><loopback>`.
@AutoService(ChannelType.OfReceiver.class)
public final class LoopbackType extends NamedElement<LoopbackType.Descriptor>
    implements ChannelType.OfReceiver<LoopbackType.Descriptor> {
  /// The element's attributes.
  @XmlRootElement(name = "loopback-receiver", namespace = DescriptorReader.NAMESPACE)
  @XmlType(name = "")
  @XmlAccessorType(XmlAccessType.FIELD)
  public static final class Descriptor extends Located {
    @XmlAttribute String path = "";
  }

  public LoopbackType() {
    super("loopback", Descriptor.class, "soap.xsd");
  }

  @Override
  public Receiver create(Descriptor loopback, LoadContext context) {
    String address = WebSender.addressOf(SoapSender.ROOT, loopback.path);
    context.requireServer();
    context.afterLoading(senders -> {
      List<SoapSender> endpoints =
          senders.values().stream()
              .filter(SoapSender.class::isInstance)
              .map(SoapSender.class::cast)
              .toList();
      List<String> paths =
          endpoints.stream()
              .map(endpoint -> endpoint.address().substring("/soap/".length()))
              .toList();
      endpoints.stream()
          .filter(endpoint -> endpoint.address().equalsIgnoreCase(address))
          .findFirst()
          .ifPresentOrElse(
              SoapSender::becomeLoopbackTarget,
              () ->
                  context
                      .problems()
                      .error(
                          loopback.location(),
                          "no flow has <soap path=\"%s\">%s"
                              .formatted(loopback.path, Hints.nearest(loopback.path, paths))));
    });
    String credential = context.settings().get("loopback.credential").orElse(null);
    return new Loopback(address, SignIn.of(credential, loopback.location(), context));
  }
}
