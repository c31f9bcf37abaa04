package pimap.flow.testing;

import com.google.auto.service.AutoService;
import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlRootElement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.BiFunction;
import pimap.flow.message.Body;
import pimap.flow.message.Scope;
import pimap.flow.spi.ChannelType;
import pimap.flow.spi.LoadContext;
import pimap.flow.spi.NamedElement;
import pimap.flow.spi.Receiver;
import pimap.flow.spi.Responder;
import pimap.flow.template.Escape;
import pimap.flow.template.Template;
import pimap.mapping.descriptor.Located;
import pimap.mapping.problem.DataException;
import pimap.mapping.problem.DescriptorException;
import pimap.mapping.problem.Location;

/// `<replies file>`: stands in for a system that cannot be reached, and sends nothing.
@AutoService(ChannelType.OfReceiver.class)
public final class RepliesType extends NamedElement<RepliesType.Descriptor>
    implements ChannelType.OfReceiver<RepliesType.Descriptor> {
  /// The element as it is written.
  @XmlRootElement(name = "replies-receiver")
  public static final class Descriptor extends Located {
    @XmlAttribute String file = "";
  }

  private record Replies(Descriptor element, Template file) implements Responder {
    @Override
    public String address() {
      return file.toString();
    }

    @Override
    public void call(Scope scope) throws IOException {
      Path path = existing(file.render(scope), element, DataException::new);
      if (Files.size(path) > 0) {
        scope
            .message()
            .setBody(Body.writtenBy(out -> Files.copy(path, out)).named(Location.nameOf(path)));
      }
    }
  }

  public RepliesType() {
    super("replies", Descriptor.class, "replies.xsd");
  }

  @Override
  public Receiver create(Descriptor replies, LoadContext context) {
    Template file = Template.parse(replies.file, Escape.FILE_NAME, replies.location());
    if (file.isConstant()) {
      existing(file.toString(), replies, DescriptorException::new);
    }
    return new Replies(replies, file);
  }

  private static Path existing(
      String name, Located element, BiFunction<Location, String, RuntimeException> error) {
    Path path = element.resolve(name);
    if (!Files.isRegularFile(path)) {
      throw error.apply(
          element.location(), "there is no file " + Location.nameOf(path) + " with the reply");
    }
    return path;
  }
}
