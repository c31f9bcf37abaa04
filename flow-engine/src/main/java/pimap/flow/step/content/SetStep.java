package pimap.flow.step.content;

import com.google.auto.service.AutoService;
import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlRootElement;
import jakarta.xml.bind.annotation.XmlType;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import pimap.flow.message.Message;
import pimap.flow.spi.LoadContext;
import pimap.flow.spi.Step;
import pimap.flow.spi.StepType;
import pimap.flow.step.BuiltInStep;
import pimap.flow.step.Choices;
import pimap.flow.template.Placeholder;
import pimap.flow.template.Template;
import pimap.mapping.problem.DataException;
import pimap.mapping.problem.Hints;
import pimap.udf.DynamicConfiguration;

/// `<set>`, a row of SAP's content modifier.
@AutoService(StepType.class)
public final class SetStep extends BuiltInStep<SetStep.Descriptor> {
  /// The element as it is written.
  @XmlRootElement(name = "set-step")
  @XmlType(name = "")
  public static final class Descriptor extends Valued {
    @XmlAttribute @Nullable String header;
    @XmlAttribute @Nullable String property;
    @XmlAttribute @Nullable String dynamic;
    @XmlAttribute String namespace = DynamicConfiguration.FILE_NAMESPACE;
    @XmlAttribute String type = "";
  }

  public SetStep() {
    super("set", Descriptor.class);
  }

  @Override
  public Step create(Descriptor set, LoadContext context) {
    Choices.Choice target =
        new Choices()
            .or("header", set.header)
            .or("property", set.property)
            .or("dynamic", set.dynamic)
            .one(set);
    String name = target.value();
    context.describe(target.name() + " " + name);
    Placeholder source = set.value(context, set.type.equals("xml"));
    return Step.of(exchange -> {
      Object found = source.read(exchange);
      Object value = found == null ? null : typed(found, set);
      Message message = exchange.message();
      if (set.dynamic == null) {
        (set.header != null ? message.headers() : message.properties())
            .compute(name, (_, _) -> value);
      } else if (value != null) {
        message.dynamic().put(set.namespace, name, Template.textOf(value));
      } else {
        throw new DataException(set.location(), "there is no value for " + name);
      }
    });
  }

  private static @Nullable Object typed(Object value, Descriptor set) throws IOException {
    if (set.type.isEmpty()) {
      return value;
    }
    String text = Template.textOf(value);
    if (set.type.equals("text") || set.type.equals("xml")) {
      return text;
    }
    String plain = text.strip().toLowerCase(Locale.ROOT);
    if (plain.isEmpty()) {
      return null;
    }
    return switch (set.type) {
      case "boolean" ->
          plain.matches("true|false|1|0")
              ? plain.matches("true|1")
              : wrong(text, "true or false", set);
      case "integer" -> {
        if (!plain.matches("[+-]?\\d{1,18}")) {
          yield wrong(text, "a whole number", set);
        }
        long number = Long.parseLong(plain);
        yield number == (int) number ? (Object) (int) number : (Object) number;
      }
      default ->
          Template.NUMBER.matcher(plain).matches()
              ? new BigDecimal(plain)
              : wrong(text, "a number", set);
    };
  }

  private static Object wrong(String text, String expected, Descriptor set) {
    throw new DataException(set.location(), Hints.quote(text) + " is not " + expected);
  }
}
