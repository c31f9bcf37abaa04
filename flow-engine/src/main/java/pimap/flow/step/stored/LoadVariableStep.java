package pimap.flow.step.stored;

import static java.util.Objects.requireNonNull;

import com.google.auto.service.AutoService;
import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlRootElement;
import jakarta.xml.bind.annotation.XmlType;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pimap.flow.message.Message;
import pimap.flow.spi.LoadContext;
import pimap.flow.spi.Step;
import pimap.flow.spi.StepType;
import pimap.flow.step.BuiltInStep;
import pimap.flow.step.Choices;
import pimap.flow.store.Entries;
import pimap.flow.template.Template;
import pimap.mapping.problem.DataException;

/// `<load-variable>`.
@AutoService(StepType.class)
public final class LoadVariableStep extends BuiltInStep<LoadVariableStep.Descriptor> {
  /// The element as it is written.
  @XmlRootElement(name = "load-variable-step")
  @XmlType(name = "")
  public static final class Descriptor extends Scoped {
    @XmlAttribute String name = "";
    @XmlAttribute @Nullable String header;
    @XmlAttribute @Nullable String property;

    @XmlAttribute(name = "default")
    @Nullable String otherwise;
  }

  public LoadVariableStep() {
    super("load-variable", Descriptor.class);
  }

  @Override
  public Step create(Descriptor load, LoadContext context) {
    context.describe(load.name);
    String target =
        new Choices().or("header", load.header).or("property", load.property).one(load).value();
    String area = SaveVariableStep.AREA + load.owner(context);
    Template name = load.template(load.name);
    Template otherwise =
        load.otherwise == null && !context.followsSap()
            ? null
            : load.template(Objects.toString(load.otherwise, ""));
    return Step.of(exchange -> {
      String wanted = name.render(exchange);
      Optional<Entries.Entry> entry = Entries.of(exchange, area).get(wanted);
      if (entry.isEmpty() && otherwise == null) {
        throw new DataException(
            load.location(),
            "the variable " + wanted + " has not been saved; if that may happen, give a default=");
      }
      String value =
          entry.isPresent()
              ? entry.get().message().body().text()
              : requireNonNull(otherwise).render(exchange);
      Message message = exchange.message();
      (load.header != null ? message.headers() : message.properties()).put(target, value);
    });
  }
}
