package pimap.soap;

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
import pimap.soap.wsdl.Contract;
import pimap.soap.wsdl.WsdlReader;

/// `<from><idoc>`.
@AutoService(ChannelType.OfSender.class)
public final class IdocSenderType extends NamedElement<IdocSenderType.Descriptor>
    implements ChannelType.OfSender<IdocSenderType.Descriptor> {
  /// The element's attributes.
  @XmlRootElement(name = "idoc-sender", namespace = DescriptorReader.NAMESPACE)
  @XmlType(name = "")
  @XmlAccessorType(XmlAccessType.FIELD)
  public static final class Descriptor extends WebSenderDescriptor {
    @XmlAttribute @Nullable String wsdl;
    @XmlAttribute @Nullable String operation;
  }

  public IdocSenderType() {
    super("idoc", Descriptor.class, "soap.xsd");
  }

  @Override
  public Sender create(Descriptor idoc, LoadContext context) {
    Contract contract =
        idoc.wsdl == null
            ? null
            : WsdlReader.read(idoc.resolve(idoc.wsdl), idoc.operation, idoc.location());
    return new IdocSender(idoc, contract, context);
  }
}
