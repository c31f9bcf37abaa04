package pimap.adapters.mail;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.auto.service.AutoService;
import jakarta.mail.MessagingException;
import jakarta.mail.internet.MimeMultipart;
import jakarta.xml.bind.annotation.XmlAccessType;
import jakarta.xml.bind.annotation.XmlAccessorType;
import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlRootElement;
import jakarta.xml.bind.annotation.XmlType;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import pimap.adapters.http.HeaderList;
import pimap.flow.message.Body;
import pimap.flow.message.BodyWriter;
import pimap.flow.message.Errors;
import pimap.flow.message.Message;
import pimap.flow.spi.LoadContext;
import pimap.flow.spi.Step;
import pimap.flow.spi.StepDescriptor;
import pimap.flow.spi.StepType;
import pimap.flow.step.BuiltInStep;
import pimap.flow.template.Escape;
import pimap.mapping.descriptor.DescriptorReader;
import pimap.mapping.problem.DataException;
import pimap.mapping.problem.DescriptorException;

/// `<mime-encode>`
@AutoService(StepType.class)
public final class MimeEncodeStep extends BuiltInStep<MimeEncodeStep.Descriptor> {
  /// The element as it is written.
  @XmlRootElement(name = "mime-encode-step", namespace = DescriptorReader.NAMESPACE)
  @XmlType(name = "")
  @XmlAccessorType(XmlAccessType.FIELD)
  public static final class Descriptor extends StepDescriptor {
    @XmlAttribute String subtype = "mixed";
    @XmlAttribute boolean inline;
    @XmlAttribute String headers = "";
  }

  public MimeEncodeStep() {
    super("mime-encode", Descriptor.class);
  }

  @Override
  public Step create(Descriptor mime, LoadContext context) {
    if (!mime.inline && !mime.headers.isEmpty()) {
      throw new DescriptorException(mime.location(), "headers= needs inline=\"true\"");
    }
    var included = new HeaderList(mime.headers);
    boolean needsAttachments = context.followsSap() && !mime.inline;
    return Step.of(exchange -> {
      Message message = exchange.message();
      if (needsAttachments && message.attachments().isEmpty()) {
        return;
      }
      try {
        encode(message, mime, included);
      } catch (MessagingException e) {
        throw new DataException(mime.location(), "can't write MIME: " + Errors.describe(e), e);
      }
    });
  }

  private static void encode(Message message, Descriptor mime, HeaderList included)
      throws MessagingException, IOException {
    var parts = new MimeMultipart(mime.subtype);
    Body first = message.body();
    parts.addBodyPart(
        MimeParts.of(
            first,
            message
                .header("Content-Type")
                .map(Escape.HEADER::apply)
                .or(() -> Optional.ofNullable(first.mediaType()))
                .orElse(MimeParts.BYTES)));
    for (var attachment : message.attachments().entrySet()) {
      parts.addBodyPart(
          MimeParts.attached(Escape.HEADER.apply(attachment.getKey()), "", attachment.getValue()));
    }
    for (int i = 0; i < parts.getCount(); i++) {
      // Only a whole mail writes this header by itself.
      var part = parts.getBodyPart(i);
      part.setHeader("Content-Type", part.getDataHandler().getContentType());
    }
    Map<String, String> headers = included.outgoing(message);
    headers.put("MIME-Version", "1.0");
    headers.put("Content-Type", parts.getContentType().replaceAll("\\s+", " "));
    var out = new BodyWriter();
    if (mime.inline) {
      for (var header : headers.entrySet()) {
        out.write((header.getKey() + ": " + header.getValue() + "\r\n").getBytes(UTF_8));
        message.headers().remove(header.getKey());
      }
      out.write("\r\n".getBytes(UTF_8));
    } else {
      message.headers().putAll(headers);
    }
    parts.writeTo(out);
    message.attachments().clear();
    message.setBody(out.toBody().named(first.name()));
  }
}
