package pimap.flow.step.content;

import com.google.auto.service.AutoService;
import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlRootElement;
import jakarta.xml.bind.annotation.XmlType;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pimap.flow.message.Message;
import pimap.flow.spi.LoadContext;
import pimap.flow.spi.Step;
import pimap.flow.spi.StepDescriptor;
import pimap.flow.spi.StepType;
import pimap.flow.step.BuiltInStep;
import pimap.flow.step.Choices;

/// `<remove>`
@AutoService(StepType.class)
public final class RemoveStep extends BuiltInStep<RemoveStep.Descriptor> {
  /// The element as it is written.
  @XmlRootElement(name = "remove-step")
  @XmlType(name = "")
  public static final class Descriptor extends StepDescriptor {
    @XmlAttribute @Nullable String header;
    @XmlAttribute @Nullable String property;
    @XmlAttribute @Nullable String attachment;
    @XmlAttribute String except = "";
  }

  public RemoveStep() {
    super("remove", Descriptor.class);
  }

  @Override
  public Step create(Descriptor remove, LoadContext context) {
    Choices.Choice target =
        new Choices()
            .or("header", remove.header)
            .or("property", remove.property)
            .or("attachment", remove.attachment)
            .one(remove);
    context.describe(target.name() + " " + target.value());
    Predicate<String> goes =
        Stream.of(remove.except.split("\\s*[|,]\\s*"))
            .map(kept -> matching(kept, remove).negate())
            .reduce(matching(target.value(), remove), Predicate::and);
    Function<Message, Map<String, ?>> values =
        switch (target.name()) {
          case "header" -> Message::headers;
          case "property" -> Message::properties;
          default -> Message::attachments;
        };
    return Step.of(exchange -> values.apply(exchange.message()).keySet().removeIf(goes));
  }

  private static Predicate<String> matching(String names, Descriptor remove) {
    return Pattern.compile(
            Stream.of(names.split("\\*", -1)).map(Pattern::quote).collect(Collectors.joining(".*")),
            remove.header != null ? Pattern.CASE_INSENSITIVE : 0)
        .asMatchPredicate();
  }
}
