package pimap.adapters.mail;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.activation.DataHandler;
import jakarta.activation.DataSource;
import jakarta.mail.MessagingException;
import jakarta.mail.Part;
import jakarta.mail.internet.ContentDisposition;
import jakarta.mail.internet.MimeBodyPart;
import jakarta.mail.internet.ParameterList;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URLConnection;
import java.util.Objects;
import java.util.stream.Stream;
import pimap.flow.message.Body;

/// Bodies as parts of a MIME message.
final class MimeParts {
  static final String BYTES = "application/octet-stream";

  /// A body for Jakarta Mail, which streams it.
  private record Source(Body body, String type) implements DataSource {
    @Override
    public InputStream getInputStream() throws IOException {
      return body.open();
    }

    @Override
    public OutputStream getOutputStream() throws IOException {
      throw new IOException("a body never changes");
    }

    @Override
    public String getContentType() {
      return type;
    }

    @Override
    public String getName() {
      return body.name();
    }
  }

  private MimeParts() {}

  static DataHandler handler(Body content, String type) {
    String charset = Objects.requireNonNullElse(content.charset(), UTF_8).name();
    return new DataHandler(
        new Source(content, type.matches("(?i)text/[^;]*") ? type + "; charset=" + charset : type));
  }

  /// A part that arrives byte for byte.
  static MimeBodyPart of(Body content, String type) throws MessagingException {
    var part = new MimeBodyPart();
    part.setDataHandler(handler(content, type));
    // Any other encoding would change the file's line ends.
    part.setHeader("Content-Transfer-Encoding", "base64");
    return part;
  }

  static MimeBodyPart attached(String name, String namedType, Body content)
      throws MessagingException {
    MimeBodyPart part =
        of(
            content,
            Stream.of(namedType, URLConnection.guessContentTypeFromName(name), content.mediaType())
                .filter(known -> known != null && !known.isEmpty())
                .findFirst()
                .orElse(BYTES));
    var parameters = new ParameterList();
    parameters.set("filename", name.replaceAll("[/\\\\]", "_"), UTF_8.name());
    part.setHeader(
        "Content-Disposition", new ContentDisposition(Part.ATTACHMENT, parameters).toString());
    return part;
  }
}
