package pimap.soap;

import com.google.auto.service.AutoService;
import jakarta.xml.bind.annotation.XmlAccessType;
import jakarta.xml.bind.annotation.XmlAccessorType;
import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlRootElement;
import jakarta.xml.bind.annotation.XmlType;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import pimap.flow.message.Message;
import pimap.flow.message.Scope;
import pimap.flow.spi.ChannelType;
import pimap.flow.spi.LoadContext;
import pimap.flow.spi.NamedElement;
import pimap.flow.spi.Receiver;
import pimap.flow.spi.Responder;
import pimap.mapping.descriptor.DescriptorReader;
import pimap.mapping.format.Limits;
import pimap.mapping.problem.DataException;
import pimap.mapping.problem.Location;
import pimap.soap.wire.Payload;

/// `<idoc>` in `<to>` and `<call>`.
@AutoService(ChannelType.OfReceiver.class)
public final class IdocReceiverType extends NamedElement<IdocReceiverType.Descriptor>
    implements ChannelType.OfReceiver<IdocReceiverType.Descriptor> {
  private static final String ONE_IDOC = "application/x-sap.idoc";

  /// The element's attributes.
  @XmlRootElement(name = "idoc-receiver", namespace = DescriptorReader.NAMESPACE)
  @XmlType(name = "")
  @XmlAccessorType(XmlAccessType.FIELD)
  public static final class Descriptor extends CallDescriptor {
    @XmlAttribute(name = "content-type")
    String contentType = ONE_IDOC;
  }

  private record IdocReceiver(OutsideService service, String contentType, Limits limits)
      implements Responder {
    @Override
    public String address() {
      return service.address();
    }

    @Override
    public void call(Scope scope) throws IOException {
      Message message = scope.message();
      Payload packet = Payload.of(message.body(), limits);
      int count = Idocs.numbers(packet.body()).size();
      if (count == 0 || (count > 1 && contentType.equals(ONE_IDOC))) {
        throw new DataException(
            new Location(message.body().name(), 0),
            count == 0
                ? packet.root().getLocalPart() + " holds no IDOC"
                : "%s carries one IDoc, and here are %d; add <split idoc=\"true\">, or say content-type=\"text/xml\""
                    .formatted(ONE_IDOC, count));
      }
      Optional<Payload> answer =
          service.call(scope, packet, "", Map.of("Content-Type", contentType));
      if (answer.isPresent()) {
        message.setBody(answer.get().body().named("reply of " + address()));
        Idocs.describe(Idocs.assignments(message.body()), message);
      }
    }

    @Override
    public void close() {
      service.close();
    }
  }

  public IdocReceiverType() {
    super("idoc", Descriptor.class, "soap.xsd");
  }

  @Override
  public Receiver create(Descriptor idoc, LoadContext context) {
    var service =
        new OutsideService(idoc, idoc.address, false, idoc.contentType.equals(ONE_IDOC), context);
    return new IdocReceiver(service, idoc.contentType, context.settings().limits());
  }
}
