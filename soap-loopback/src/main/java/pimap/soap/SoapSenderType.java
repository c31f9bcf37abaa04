package pimap.soap;

import com.google.auto.service.AutoService;
import jakarta.xml.bind.annotation.XmlAccessType;
import jakarta.xml.bind.annotation.XmlAccessorType;
import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlRootElement;
import jakarta.xml.bind.annotation.XmlType;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.xml.namespace.QName;
import org.jspecify.annotations.Nullable;
import pimap.flow.spi.ChannelType;
import pimap.flow.spi.LoadContext;
import pimap.flow.spi.NamedElement;
import pimap.flow.spi.Sender;
import pimap.inbound.WebSenderDescriptor;
import pimap.mapping.descriptor.DescriptorReader;
import pimap.mapping.problem.DescriptorException;
import pimap.mapping.problem.Hints;
import pimap.mapping.schema.Schemas;
import pimap.soap.wsdl.Contract;
import pimap.soap.wsdl.Operation;
import pimap.soap.wsdl.WsdlReader;

/// `<from><soap>`.
@AutoService(ChannelType.OfSender.class)
public final class SoapSenderType extends NamedElement<SoapSenderType.Descriptor>
    implements ChannelType.OfSender<SoapSenderType.Descriptor> {
  /// The element's attributes.
  @XmlRootElement(name = "soap-sender", namespace = DescriptorReader.NAMESPACE)
  @XmlType(name = "")
  @XmlAccessorType(XmlAccessType.FIELD)
  public static final class Descriptor extends WebSenderDescriptor {
    @XmlAttribute @Nullable String wsdl;
    @XmlAttribute @Nullable String operation;
    @XmlAttribute @Nullable String schema;
    @XmlAttribute @Nullable String root;
    @XmlAttribute @Nullable String response;
    @XmlAttribute @Nullable String fault;
    @XmlAttribute @Nullable Boolean reply;
  }

  public SoapSenderType() {
    super("soap", Descriptor.class, "soap.xsd");
  }

  @Override
  public Sender create(Descriptor soap, LoadContext context) {
    Contract contract =
        context
            .problems()
            .attempt(() -> contract(soap, context))
            .flatMap(found -> found)
            .orElse(null);
    return new SoapSender(soap, contract, soap.reply, context);
  }

  private static Optional<Contract> contract(Descriptor soap, LoadContext context) {
    boolean namesElements = soap.root != null || soap.response != null || soap.fault != null;
    if (soap.wsdl != null && soap.schema == null && !namesElements) {
      return Optional.of(WsdlReader.read(soap.resolve(soap.wsdl), soap.operation, soap.location()));
    }
    if (soap.wsdl == null && soap.schema == null && !namesElements && soap.operation == null) {
      return Optional.empty();
    }
    if (soap.wsdl != null || soap.schema == null || soap.root == null) {
      throw new DescriptorException(
          soap.location(), "give the contract either as wsdl=, or as schema= with root=");
    }
    Path file = soap.resolve(soap.schema);
    List<QName> roots = new Schemas().read(file, soap.location()).roots();
    Function<String, QName> element = name -> element(name, roots, soap);
    var operation =
        new Operation(
            Objects.requireNonNullElse(soap.operation, "send"),
            "",
            element.apply(soap.root),
            soap.response == null ? null : element.apply(soap.response),
            Stream.ofNullable(soap.fault).map(element).toList());
    String name =
        context.flowName().replaceAll("[^A-Za-z0-9_-]", "_").replaceFirst("^(?=[\\d-])", "_");
    return Optional.of(
        new Contract(
            new QName("urn:pimap:flow:" + name, name), List.of(operation), file, null, false));
  }

  private static QName element(String name, List<QName> roots, Descriptor soap) {
    List<QName> found =
        roots.stream()
            .filter(root -> root.getLocalPart().equals(name) || root.toString().equals(name))
            .toList();
    if (found.size() == 1) {
      return found.getFirst();
    }
    throw new DescriptorException(
        soap.location(),
        found.isEmpty()
            ? soap.schema
                + " has no root "
                + name
                + Hints.nearest(name, roots.stream().map(QName::getLocalPart).toList())
            : soap.schema + " has several roots named " + name + "; write one of " + found);
  }
}
