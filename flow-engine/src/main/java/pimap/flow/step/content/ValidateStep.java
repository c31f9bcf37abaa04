package pimap.flow.step.content;

import com.google.auto.service.AutoService;
import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlRootElement;
import jakarta.xml.bind.annotation.XmlType;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import javax.xml.namespace.QName;
import org.jspecify.annotations.Nullable;
import pimap.flow.message.Body;
import pimap.flow.message.Message;
import pimap.flow.spi.LoadContext;
import pimap.flow.spi.Step;
import pimap.flow.spi.StepDescriptor;
import pimap.flow.spi.StepType;
import pimap.flow.step.BuiltInStep;
import pimap.mapping.format.Limits;
import pimap.mapping.format.XmlInput;
import pimap.mapping.problem.DataException;
import pimap.mapping.problem.Location;
import pimap.mapping.schema.Schemas;
import pimap.mapping.schema.Structure;

/// `<validate>`
@AutoService(StepType.class)
public final class ValidateStep extends BuiltInStep<ValidateStep.Descriptor> {
  private static final String RESULT = "SAP_XmlValidationResult";

  /// The element as it is written.
  @XmlRootElement(name = "validate-step")
  @XmlType(name = "")
  public static final class Descriptor extends StepDescriptor {
    @XmlAttribute String schema = "";
    @XmlAttribute @Nullable String root;
    @XmlAttribute @Nullable String namespace;

    @XmlAttribute(name = "on-invalid")
    String onInvalid = "fail";
  }

  /// Finds the structure that a body must have.
  @FunctionalInterface
  private interface Expected {
    Structure of(Body body) throws IOException;
  }

  public ValidateStep() {
    super("validate", Descriptor.class);
  }

  @Override
  public Step create(Descriptor validate, LoadContext context) {
    context.describe(validate.schema);
    Limits limits = context.settings().limits();
    Expected expected = expected(validate, limits);
    return Step.of(exchange -> {
      Message message = exchange.message();
      message.properties().remove(RESULT);
      try {
        expected.of(message.body()).validate(message.body().input(), limits);
      } catch (DataException e) {
        String findings = String.valueOf(e.getMessage());
        message.properties().put(RESULT, findings);
        exchange.log().attach("Validation errors", Body.of(findings).withMediaType("text/plain"));
        if (validate.onInvalid.equals("fail")) {
          throw e;
        }
      }
    });
  }

  private static Expected expected(Descriptor validate, Limits limits) {
    var schemas = new Schemas();
    Path file = validate.resolve(validate.schema);
    Location at = validate.location();
    List<QName> roots = List.copyOf(schemas.read(file, at).roots());
    if (validate.root != null || roots.size() == 1) {
      String root =
          Objects.requireNonNullElseGet(validate.root, () -> roots.getFirst().getLocalPart());
      Structure only = schemas.structure(file, root, validate.namespace, at);
      return _ -> only;
    }
    return body -> {
      try (var xml = new XmlInput(body.input(), limits)) {
        xml.next();
        if (!roots.contains(new QName(xml.namespace(), xml.name()))) {
          throw new DataException(
              new Location(body.name(), xml.line()),
              "%s has no root %s"
                  .formatted(validate.schema, new QName(xml.namespace(), xml.name())));
        }
        return schemas.structure(file, xml.name(), xml.namespace(), at);
      }
    };
  }
}
