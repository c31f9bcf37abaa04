package pimap.flow.link;

import com.google.auto.service.AutoService;
import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlRootElement;
import jakarta.xml.bind.annotation.XmlType;
import java.util.List;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOCase;
import pimap.flow.spi.ChannelType;
import pimap.flow.spi.Intake;
import pimap.flow.spi.LoadContext;
import pimap.flow.spi.NamedElement;
import pimap.flow.spi.Sender;
import pimap.mapping.descriptor.Located;

/// `<direct>` in `<from>`.
///
/// @param headers patterns for the caller's headers that come in
public record DirectSender(String address, List<String> headers) implements Sender.Endpoint {
  @Override
  public boolean replies(Intake intake) {
    return true;
  }

  boolean allows(String header) {
    return headers.stream()
        .anyMatch(pattern -> FilenameUtils.wildcardMatch(header, pattern, IOCase.INSENSITIVE));
  }

  /// The element as it is written.
  @XmlRootElement(name = "direct-sender")
  @XmlType(name = "")
  public static final class Descriptor extends Located {
    @XmlAttribute String address = "";
    @XmlAttribute String headers = "";
  }

  /// Registers it.
  @AutoService(ChannelType.OfSender.class)
  public static final class Type extends NamedElement<Descriptor>
      implements ChannelType.OfSender<Descriptor> {
    public Type() {
      super("direct", Descriptor.class, "link.xsd");
    }

    @Override
    public Sender create(Descriptor direct, LoadContext context) {
      var sender =
          new DirectSender(
              direct.address,
              List.of(direct.headers.replace(".*", "*").strip().split("\\s*[|,]\\s*")));
      Listeners.requireUnique(sender, direct.location(), context);
      return sender;
    }
  }
}
