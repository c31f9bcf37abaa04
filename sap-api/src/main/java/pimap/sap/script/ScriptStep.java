package pimap.sap.script;

import com.google.auto.service.AutoService;
import jakarta.xml.bind.annotation.XmlAccessType;
import jakarta.xml.bind.annotation.XmlAccessorType;
import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlRootElement;
import jakarta.xml.bind.annotation.XmlType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import pimap.flow.spi.LoadContext;
import pimap.flow.spi.NamedElement;
import pimap.flow.spi.Step;
import pimap.flow.spi.StepDescriptor;
import pimap.flow.spi.StepType;
import pimap.mapping.descriptor.DescriptorReader;
import pimap.mapping.problem.DescriptorException;
import pimap.mapping.problem.Location;
import pimap.mapping.udf.CurrentMapping;
import pimap.mapping.udf.JdkParser;

/// `<script source function>`.
@AutoService(StepType.class)
public final class ScriptStep extends NamedElement<ScriptStep.Descriptor>
    implements StepType<ScriptStep.Descriptor> {
  /// The element as it is written.
  @XmlRootElement(name = "script-step", namespace = DescriptorReader.NAMESPACE)
  @XmlType(name = "")
  @XmlAccessorType(XmlAccessType.FIELD)
  public static final class Descriptor extends StepDescriptor {
    @XmlAttribute String source = "";
    @XmlAttribute String function = "processData";
  }

  public ScriptStep() {
    super("script", Descriptor.class, "script.xsd");
  }

  @Override
  public Step create(Descriptor step, LoadContext context) {
    Path file = step.resolve(step.source);
    context.describe(String.valueOf(file.getFileName()));
    ScriptFunction function = compile(file, step.function, step.location());
    JdkParser.prepareForUsersCode(context.settings().limits());
    var project = new ScriptProject(context.projectFolder(), context.settings());
    return Step.of(exchange -> {
      var message = new ScriptMessage(exchange);
      ScopedValue.where(ScriptProject.CURRENT, project)
          .call(() ->
              CurrentMapping.call(
                  project.contextOf(exchange),
                  () -> {
                    function.call(message, new ScriptLog(exchange.log()));
                    return message;
                  }));
      message.finish();
    });
  }

  private static ScriptFunction compile(Path file, String function, Location usedAt) {
    if (!Files.isRegularFile(file)) {
      throw new DescriptorException(usedAt, "there is no script " + Location.nameOf(file));
    }
    String name = file.toString().toLowerCase(Locale.ROOT);
    try {
      return switch (name.substring(name.lastIndexOf('.') + 1)) {
        case "groovy", "gsh" -> GroovyFunction.compile(file, function, usedAt);
        case "js" -> JavaScriptFunction.compile(file, function, usedAt);
        default ->
            throw new DescriptorException(usedAt, "a script's name ends in .groovy, .gsh or .js");
      };
    } catch (IOException e) {
      throw new DescriptorException(usedAt, "cannot read the jars beside the script: " + e);
    }
  }
}
