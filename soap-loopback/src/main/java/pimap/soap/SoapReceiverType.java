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
import pimap.flow.spi.Receiver;
import pimap.mapping.descriptor.DescriptorReader;
import pimap.mapping.problem.DescriptorException;
import pimap.soap.wsdl.Contract;
import pimap.soap.wsdl.WsdlReader;

/// `<soap>` in `<to>` and `<call>`.
@AutoService(ChannelType.OfReceiver.class)
public final class SoapReceiverType extends NamedElement<SoapReceiverType.Descriptor>
    implements ChannelType.OfReceiver<SoapReceiverType.Descriptor> {
  /// The element's attributes.
  @XmlRootElement(name = "soap-receiver", namespace = DescriptorReader.NAMESPACE)
  @XmlType(name = "")
  @XmlAccessorType(XmlAccessType.FIELD)
  public static final class Descriptor extends CallDescriptor {
    @XmlAttribute @Nullable String wsdl;
    @XmlAttribute @Nullable String operation;
    @XmlAttribute @Nullable String action;
    @XmlAttribute @Nullable String version;

    @XmlAttribute(name = "sap-rm")
    boolean usesSapRm;
  }

  public SoapReceiverType() {
    super("soap", Descriptor.class, "soap.xsd");
  }

  @Override
  public Receiver create(Descriptor soap, LoadContext context) {
    if (soap.operation != null && soap.wsdl == null) {
      throw new DescriptorException(
          soap.location(), "operation= needs wsdl=; without one, give action=");
    }
    Contract contract =
        soap.wsdl == null
            ? null
            : WsdlReader.read(soap.resolve(soap.wsdl), soap.operation, soap.location());
    String address = soap.address == null && contract != null ? contract.address() : soap.address;
    boolean isSoap12 =
        soap.version == null
            ? contract != null && contract.isOnlySoap12()
            : soap.version.equals("1.2");
    var service = new OutsideService(soap, address, isSoap12, soap.usesSapRm, context);
    return new SoapReceiver(service, contract, soap.action, context.settings().limits());
  }
}
