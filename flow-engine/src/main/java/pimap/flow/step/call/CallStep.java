package pimap.flow.step.call;

import com.google.auto.service.AutoService;
import jakarta.xml.bind.annotation.XmlAnyElement;
import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlRootElement;
import jakarta.xml.bind.annotation.XmlType;
import java.util.ArrayList;
import java.util.List;
import pimap.flow.spi.LoadContext;
import pimap.flow.spi.Responder;
import pimap.flow.spi.Step;
import pimap.flow.spi.StepDescriptor;
import pimap.flow.spi.StepType;
import pimap.flow.step.BuiltInStep;

/// `<call>`, SAP's request-reply.
@AutoService(StepType.class)
public final class CallStep extends BuiltInStep<CallStep.Descriptor> {
  /// The element as it is written.
  @XmlRootElement(name = "call-step")
  @XmlType(name = "")
  public static final class Descriptor extends StepDescriptor {
    @XmlAttribute String reply = "body";

    @XmlAnyElement(lax = true)
    List<Object> channel = new ArrayList<>();
  }

  public CallStep() {
    super("call", Descriptor.class);
  }

  @Override
  public Step create(Descriptor call, LoadContext context) {
    Responder responder = context.responder(call.channel, call.location());
    return call.reply.equals("body")
        ? Step.of(responder::call)
        : Step.of(exchange -> responder.call(exchange.part(exchange.message().copy())));
  }
}
