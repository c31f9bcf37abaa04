package pimap.flow.step.convert;

import com.google.auto.service.AutoService;
import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlRootElement;
import jakarta.xml.bind.annotation.XmlType;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Base64;
import java.util.Objects;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;
import pimap.flow.message.Body;
import pimap.flow.spi.LoadContext;
import pimap.flow.spi.Step;
import pimap.flow.spi.StepDescriptor;
import pimap.flow.spi.StepType;
import pimap.flow.step.BuiltInStep;
import pimap.flow.step.gather.Zip;
import pimap.flow.template.Template;

/// `<encode>`
@AutoService(StepType.class)
public final class EncodeStep extends BuiltInStep<EncodeStep.Descriptor> {
  /// The element as it is written.
  @XmlRootElement(name = "encode-step")
  @XmlType(name = "")
  public static final class Descriptor extends StepDescriptor {
    @XmlAttribute String as = "";
    @XmlAttribute @Nullable String entry;
    @XmlAttribute @Nullable Boolean lines;
  }

  public EncodeStep() {
    super("encode", Descriptor.class);
  }

  @Override
  public Step create(Descriptor encode, LoadContext context) {
    context.describe(encode.as);
    Template entry = Zip.entryName(encode.entry, encode.location());
    Base64.Encoder base64 =
        Objects.requireNonNullElse(encode.lines, context.followsSap())
            ? Base64.getMimeEncoder()
            : Base64.getEncoder();
    return Step.of(exchange -> {
      Body body = exchange.message().body();
      Body encoded =
          switch (encode.as) {
            case "base64" ->
                Body.writtenBy(out -> writeAndClose(body, base64.wrap(out)))
                    .withMediaType("text/plain");
            case "gzip" ->
                Body.writtenBy(out -> writeAndClose(body, new GZIPOutputStream(out, 8192)))
                    .withMediaType("application/gzip");
            default -> {
              var zip = new Zip(entry, encode.location());
              zip.add(exchange);
              yield zip.finish();
            }
          };
      exchange.message().setBody(encoded);
    });
  }

  private static void writeAndClose(Body body, OutputStream encoder) throws IOException {
    try (encoder) {
      body.writeTo(encoder);
    }
  }
}
