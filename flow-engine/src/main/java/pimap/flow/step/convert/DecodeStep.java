package pimap.flow.step.convert;

import com.google.auto.service.AutoService;
import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlRootElement;
import jakarta.xml.bind.annotation.XmlType;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import pimap.flow.message.Body;
import pimap.flow.message.Message;
import pimap.flow.spi.LoadContext;
import pimap.flow.spi.Step;
import pimap.flow.spi.StepDescriptor;
import pimap.flow.spi.StepType;
import pimap.flow.step.BuiltInStep;
import pimap.flow.step.Unpacker;
import pimap.mapping.descriptor.Settings;
import pimap.mapping.problem.DataException;
import pimap.mapping.problem.Location;

/// `<decode>`
@AutoService(StepType.class)
public final class DecodeStep extends BuiltInStep<DecodeStep.Descriptor> {
  /// The element as it is written.
  @XmlRootElement(name = "decode-step")
  @XmlType(name = "")
  public static final class Descriptor extends StepDescriptor {
    @XmlAttribute String from = "";
  }

  public DecodeStep() {
    super("decode", Descriptor.class);
  }

  @Override
  public Step create(Descriptor decode, LoadContext context) {
    context.describe(decode.from);
    Settings settings = context.settings();
    return Step.of(exchange -> {
      Message message = exchange.message();
      Body body = message.body();
      message.setBody(
          switch (decode.from) {
            case "base64" -> Body.writtenBy(out -> decodeBase64(body, out)).named(body.name());
            case "gzip" -> new Unpacker(body, settings).gunzip();
            default -> onlyEntry(body, settings);
          });
    });
  }

  /// The JDK's streaming decoders either refuse line breaks or skip any wrong character in silence.
  private static void decodeBase64(Body body, OutputStream out) throws IOException {
    InputStream in = body.open();
    var piece = new byte[8192];
    int size = 0;
    try {
      for (byte[] read; (read = in.readNBytes(piece.length)).length > 0; ) {
        for (byte next : read) {
          if (Character.isWhitespace(next)) {
            continue;
          }
          piece[size++] = next == '-' ? (byte) '+' : next == '_' ? (byte) '/' : next;
          if (size == piece.length) {
            out.write(Base64.getDecoder().decode(piece));
            size = 0;
          }
        }
      }
      out.write(Base64.getDecoder().decode(Arrays.copyOf(piece, size)));
    } catch (IllegalArgumentException e) {
      throw new DataException(new Location(body.name(), 0), "not Base64: " + e.getMessage(), e);
    }
  }

  private static Body onlyEntry(Body archive, Settings settings) throws IOException {
    List<Body> entries = new ArrayList<>();
    var at = new Location(archive.name(), 0);
    new Unpacker(archive, settings)
        .unzip((_, content) -> {
          if (!entries.isEmpty()) {
            throw new DataException(
                at, "the archive holds several files; use <split zip=\"true\">");
          }
          entries.add(content);
        });
    if (entries.isEmpty()) {
      throw new DataException(at, "the archive holds no file");
    }
    return entries.getFirst();
  }
}
