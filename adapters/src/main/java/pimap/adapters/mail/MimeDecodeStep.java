package pimap.adapters.mail;

import com.google.auto.service.AutoService;
import jakarta.mail.MessagingException;
import jakarta.mail.internet.ContentType;
import jakarta.mail.internet.MimeBodyPart;
import jakarta.mail.internet.MimeUtility;
import jakarta.xml.bind.annotation.XmlAccessType;
import jakarta.xml.bind.annotation.XmlAccessorType;
import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlRootElement;
import jakarta.xml.bind.annotation.XmlType;
import java.io.IOException;
import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.james.mime4j.MimeException;
import org.apache.james.mime4j.MimeIOException;
import org.apache.james.mime4j.codec.DecodeMonitor;
import org.apache.james.mime4j.stream.EntityState;
import org.apache.james.mime4j.stream.MimeConfig;
import org.apache.james.mime4j.stream.MimeTokenStream;
import org.apache.james.mime4j.stream.RecursionMode;
import pimap.flow.message.Body;
import pimap.flow.message.Errors;
import pimap.flow.message.Message;
import pimap.flow.message.Scope;
import pimap.flow.spi.LoadContext;
import pimap.flow.spi.Step;
import pimap.flow.spi.StepDescriptor;
import pimap.flow.spi.StepType;
import pimap.flow.step.BuiltInStep;
import pimap.mapping.descriptor.DescriptorReader;
import pimap.mapping.problem.DataException;
import pimap.mapping.problem.Location;

/// `<mime-decode>`. Jakarta Mail would hold all parts in memory, so Mime4j finds them.
@AutoService(StepType.class)
public final class MimeDecodeStep extends BuiltInStep<MimeDecodeStep.Descriptor> {
  private static final String TYPE = "Content-Type";
  private static final int MOST_PARTS = 10_000;
  private static final MimeConfig LIMITS =
      MimeConfig.custom().setMaxContentLen(-1).setMaxLineLen(-1).setMaxHeaderLen(100_000).build();

  /// The headers that a payload may not set, since flows rely on where they come from.
  private static final Pattern RESERVED =
      Pattern.compile("(?i)message-id|camel.*|SapAuthenticatedUserName|" + Scope.LOG_ID);

  /// The element as it is written.
  @XmlRootElement(name = "mime-decode-step", namespace = DescriptorReader.NAMESPACE)
  @XmlType(name = "")
  @XmlAccessorType(XmlAccessType.FIELD)
  public static final class Descriptor extends StepDescriptor {
    @XmlAttribute boolean inline;
  }

  /// @param headers a part without content
  private record Part(MimeBodyPart headers, Body content) {}

  public MimeDecodeStep() {
    super("mime-decode", Descriptor.class);
  }

  @Override
  public Step create(Descriptor mime, LoadContext context) {
    boolean passesOthers = context.followsSap();
    return Step.of(exchange -> {
      Message message = exchange.message();
      var at = new Location(message.body().name(), 0);
      try {
        if (!decode(message, mime.inline) && !passesOthers) {
          throw new DataException(
              at,
              "not a MIME multipart, by the Content-Type "
                  + (mime.inline ? "at its start" : "header"));
        }
      } catch (MimeException | MimeIOException | MessagingException | IllegalArgumentException e) {
        throw new DataException(at, "not a whole MIME multipart: " + Errors.describe(e), e);
      }
    });
  }

  /// @return false if it is no multipart
  private static boolean decode(Message message, boolean isInline)
      throws IOException, MimeException, MessagingException {
    var tokens = new MimeTokenStream(LIMITS, new Ends(), null);
    tokens.setRecursionMode(RecursionMode.M_NO_RECURSE);
    String type = message.header(TYPE).orElse("");
    if (isInline) {
      tokens.parse(message.body().open());
    } else if (type.isBlank()) {
      return false;
    } else {
      tokens.parseHeadless(message.body().open(), type);
    }
    var outer = new LinkedHashMap<String, String>();
    for (; tokens.getState() != EntityState.T_START_MULTIPART; tokens.next()) {
      if (tokens.getState() == EntityState.T_BODY) {
        return false;
      }
      if (tokens.getState() == EntityState.T_FIELD) {
        outer.put(tokens.getField().getName(), tokens.getField().getBody());
      }
    }
    List<Part> parts = parts(tokens);
    if (parts.isEmpty()) {
      throw new MimeException("it has no part");
    }
    outer.keySet().removeIf(name -> RESERVED.matcher(name).matches());
    message.headers().putAll(outer);
    message.headers().remove("MIME-Version");
    message.headers().put(TYPE, parts.getFirst().headers().getContentType());
    message.setBody(parts.getFirst().content().named(message.body().name()));
    for (int i = 1; i < parts.size(); i++) {
      String name = nameOf(parts.get(i).headers(), i);
      while (message.attachments().containsKey(name)) {
        name = i + "-" + name;
      }
      message.attachments().put(name, parts.get(i).content().named(name));
    }
    return true;
  }

  private static List<Part> parts(MimeTokenStream tokens)
      throws IOException, MimeException, MessagingException {
    // A multipart within it stays one part.
    tokens.setRecursionMode(RecursionMode.M_FLAT);
    var parts = new ArrayList<Part>();
    var headers = new MimeBodyPart();
    while (tokens.next() != EntityState.T_END_OF_STREAM) {
      if (tokens.getState() == EntityState.T_FIELD) {
        headers.addHeader(tokens.getField().getName(), tokens.getField().getBody());
      } else if (tokens.getState() == EntityState.T_BODY) {
        if (parts.size() == MOST_PARTS) {
          throw new MimeException("it has more than " + MOST_PARTS + " parts");
        }
        var type = new ContentType(headers.getContentType());
        String charset = type.getParameter("charset");
        parts.add(
            new Part(
                headers,
                Body.copyOf(tokens.getDecodedInputStream())
                    .withMediaType(type.getBaseType())
                    .withCharset(charset == null ? null : Charset.forName(charset, null))));
        headers = new MimeBodyPart();
      }
    }
    return parts;
  }

  private static String nameOf(MimeBodyPart part, int number) throws MessagingException {
    String name = part.getFileName();
    if (name != null) {
      try {
        return MimeUtility.decodeText(name);
      } catch (UnsupportedEncodingException _) {
        return name;
      }
    }
    return part.getContentID() != null
        ? part.getContentID().replaceAll("^<|>$", "")
        : "part-" + number;
  }

  /// Of the flaws that the parser can pass over, refuses the one that loses data.
  private static final class Ends extends DecodeMonitor {
    @Override
    public boolean warn(String error, String remedy) {
      return org.apache.james.mime4j.stream.Event.MIME_BODY_PREMATURE_END
          .toString()
          .equals(error.replaceFirst("^Line \\d+: ", ""));
    }

    @Override
    public boolean isListening() {
      return true;
    }
  }
}
