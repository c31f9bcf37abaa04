package pimap.adapters.folder;

import jakarta.xml.bind.annotation.XmlAccessType;
import jakarta.xml.bind.annotation.XmlAccessorType;
import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlTransient;
import java.nio.charset.Charset;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pimap.flow.spi.Durations;
import pimap.flow.spi.LoadContext;
import pimap.mapping.descriptor.Located;
import pimap.mapping.problem.Hints;
import pimap.mapping.problem.Location;
import pimap.mapping.problem.Problems;

/// The attributes of every channel that works in a folder.
@XmlTransient
@XmlAccessorType(XmlAccessType.FIELD)
public abstract class FolderDescriptor extends Located {

  @XmlAttribute private String directory = "";
  @XmlAttribute private @Nullable String credential;
  @XmlAttribute private @Nullable String timeout;
  @XmlAttribute private @Nullable String encoding;

  /// @throws DescriptorException if the directory or its credential is wrong
  public final Directory directory(LoadContext context) {
    return Directory.of(directory, credential, location(), context);
  }

  public final Duration timeout() {
    return Durations.timeout(timeout);
  }

  public final Optional<Charset> encoding(Problems problems) {
    return charset(encoding, location(), problems);
  }

  /// Reports a name that is wrong.
  public static Optional<Charset> charset(
      @Nullable String encoding, Location at, Problems problems) {
    try {
      return Optional.ofNullable(encoding).filter(name -> !name.isBlank()).map(Charset::forName);
    } catch (IllegalArgumentException _) {
      problems.error(
          at,
          "there is no encoding "
              + encoding
              + Hints.nearest(String.valueOf(encoding), Charset.availableCharsets().keySet()));
      return Optional.empty();
    }
  }
}
