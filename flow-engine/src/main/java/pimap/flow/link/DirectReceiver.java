package pimap.flow.link;

import static java.util.Objects.requireNonNull;

import com.google.auto.service.AutoService;
import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlRootElement;
import jakarta.xml.bind.annotation.XmlType;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import pimap.flow.message.Message;
import pimap.flow.message.Scope;
import pimap.flow.spi.ChannelType;
import pimap.flow.spi.FlowFailure;
import pimap.flow.spi.Intake;
import pimap.flow.spi.Intakes;
import pimap.flow.spi.LoadContext;
import pimap.flow.spi.NamedElement;
import pimap.flow.spi.Receiver;
import pimap.flow.spi.Responder;
import pimap.flow.spi.Services;
import pimap.flow.template.Escape;
import pimap.flow.template.Template;
import pimap.mapping.descriptor.Located;
import pimap.mapping.problem.DataException;
import pimap.mapping.problem.Location;

/// `<direct>` in `<call>` or `<to>`: runs another flow in memory, and waits for its reply.
public final class DirectReceiver implements Responder {
  private final Template address;
  private final Location location;
  private final Listeners<DirectSender> listeners;
  private @Nullable Intakes intakes;

  private DirectReceiver(Descriptor direct, LoadContext context) {
    location = direct.location();
    address = Template.parse(direct.address, Escape.NONE, location);
    listeners = new Listeners<>(DirectSender.class, context);
    listeners.require(address, location, context);
  }

  @Override
  public String address() {
    return address.toString();
  }

  @Override
  public void start(Services services) {
    intakes = services.find(Intakes.class).orElseThrow();
  }

  @Override
  public void call(Scope scope) throws IOException {
    String wanted = address.render(scope);
    var listener =
        listeners
            .find(wanted)
            .orElseThrow(() -> new DataException(location, listeners.none(wanted)));
    Intake intake = requireNonNull(intakes).of(listener.flow());
    if (intake.isStopped()) {
      throw new IOException("the flow " + listener.flow() + " is stopped");
    }
    Message message = scope.message();
    Message request = message.copy();
    request.properties().clear();
    request.headers().keySet().removeIf(name -> !listener.sender().allows(name));
    try {
      Message reply = intake.call(request, scope.messageId()).message();
      reply.headers().remove(Scope.LOG_ID);
      message.setBody(reply.body());
      message.headers().putAll(reply.headers());
      message.attachments().putAll(reply.attachments());
      message.dynamic().entries().putAll(reply.dynamic().entries());
    } catch (FlowFailure e) {
      // The cause decides whether the caller is retried.
      switch (e.getCause()) {
        case IOException cause -> throw cause;
        case RuntimeException cause -> throw cause;
        case null, default -> throw e;
      }
    }
  }

  /// The element as it is written.
  @XmlRootElement(name = "direct-receiver")
  @XmlType(name = "")
  public static final class Descriptor extends Located {
    @XmlAttribute String address = "";
  }

  /// Registers it.
  @AutoService(ChannelType.OfReceiver.class)
  public static final class Type extends NamedElement<Descriptor>
      implements ChannelType.OfReceiver<Descriptor> {
    public Type() {
      super("direct", Descriptor.class, "link.xsd");
    }

    @Override
    public Receiver create(Descriptor direct, LoadContext context) {
      return new DirectReceiver(direct, context);
    }
  }
}
