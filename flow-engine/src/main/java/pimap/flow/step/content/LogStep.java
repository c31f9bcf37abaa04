package pimap.flow.step.content;

import com.google.auto.service.AutoService;
import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlRootElement;
import jakarta.xml.bind.annotation.XmlType;
import java.util.Locale;
import pimap.flow.spi.LoadContext;
import pimap.flow.spi.Step;
import pimap.flow.spi.StepDescriptor;
import pimap.flow.spi.StepType;
import pimap.flow.step.BuiltInStep;
import pimap.flow.template.Escape;
import pimap.flow.template.Template;
import pimap.udf.Trace;

/// `<log>`
@AutoService(StepType.class)
public final class LogStep extends BuiltInStep<LogStep.Descriptor> {
  /// The element as it is written.
  @XmlRootElement(name = "log-step")
  @XmlType(name = "")
  public static final class Descriptor extends StepDescriptor {
    @XmlAttribute String message = "";
    @XmlAttribute String level = "info";
  }

  public LogStep() {
    super("log", Descriptor.class);
  }

  @Override
  public Step create(Descriptor log, LoadContext context) {
    Template message = Template.parse(log.message, Escape.HEADER, log.location());
    Trace.Level level = Trace.Level.valueOf(log.level.toUpperCase(Locale.ROOT));
    return Step.of(exchange -> exchange.log().add(level, message.render(exchange)));
  }
}
