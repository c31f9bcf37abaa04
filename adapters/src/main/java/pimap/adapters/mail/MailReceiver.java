package pimap.adapters.mail;

import jakarta.mail.MessagingException;
import jakarta.mail.Session;
import jakarta.mail.Transport;
import jakarta.mail.internet.MimeMessage;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.angus.mail.smtp.SMTPAddressFailedException;
import org.eclipse.angus.mail.smtp.SMTPSendFailedException;
import org.jspecify.annotations.Nullable;
import pimap.adapters.mail.MailReceiverDescriptor.Security;
import pimap.adapters.signin.SignIn;
import pimap.adapters.signin.Tls;
import pimap.flow.message.Body;
import pimap.flow.message.Errors;
import pimap.flow.message.Fault;
import pimap.flow.message.Scope;
import pimap.flow.spi.Durations;
import pimap.flow.spi.LoadContext;
import pimap.flow.spi.Responder;
import pimap.mapping.problem.DescriptorException;

/// Hands each message's mail to an SMTP server, for all of its recipients or none.
final class MailReceiver implements Responder {
  private static final Pattern SERVER =
      Pattern.compile("([\\w.-]+|\\[[\\p{XDigit}:.]+])(?::(\\d{1,5}))?");
  private static final int TLS_PORT = 465;

  private final String host;
  private final int port;
  private final Security security;
  private final SignIn signIn;
  private final Duration timeout;
  private final Letter letter;
  private @Nullable Session session;

  MailReceiver(MailReceiverDescriptor mail, LoadContext context) {
    letter = new Letter(mail, context);
    signIn = SignIn.of(mail.credential, mail.location(), context);
    Matcher server = SERVER.matcher(mail.server.strip());
    if (!server.matches()) {
      throw new DescriptorException(mail.location(), "server= must be a host, or host:port");
    }
    host = server.group(1);
    port = server.group(2) != null ? Integer.parseInt(server.group(2)) : defaultPort(mail.security);
    security =
        Objects.requireNonNullElse(
            mail.security, port == TLS_PORT ? Security.TLS : Security.STARTTLS);
    timeout = Durations.timeout(mail.timeout);
  }

  private static int defaultPort(@Nullable Security security) {
    return switch (security) {
      case TLS -> TLS_PORT;
      case NONE, STARTTLS_OPTIONAL -> 25;
      case STARTTLS -> 587;
      case null -> 587;
    };
  }

  @Override
  public void call(Scope scope) throws IOException {
    Session smtp = session();
    try {
      MimeMessage mail = letter.write(scope, smtp);
      Transport transport = smtp.getTransport("smtp");
      try {
        transport.connect(
            host, port, signIn.get("user").orElse(null), signIn.get("password").orElse(null));
        transport.sendMessage(mail, mail.getAllRecipients());
      } finally {
        hangUp(transport);
      }
    } catch (MessagingException e) {
      throw failure(e);
    }
  }

  private static void hangUp(Transport transport) {
    try {
      transport.close();
    } catch (MessagingException _) {
      // If the mail was accepted, reporting this would send it twice.
    }
  }

  /// @throws Fault if the server has refused the mail for good
  private IOException failure(MessagingException error) {
    Throwable last = error;
    for (Throwable cause = error; cause != null; cause = cause.getCause()) {
      last = cause;
      int code =
          switch (cause) {
            case SMTPAddressFailedException refused -> refused.getReturnCode();
            case SMTPSendFailedException refused -> refused.getReturnCode();
            default -> 0;
          };
      if (code >= 500) {
        String reply = String.valueOf(cause.getMessage()).strip();
        throw new Fault(
            Fault.Kind.REFUSED, address() + " refused the mail: " + reply, code, Body.of(reply));
      }
    }
    String reason = Errors.describe(last).strip();
    String advice =
        reason.contains("STARTTLS is required")
            ? "; to send in the clear, set security=\"none\""
            : Tls.advice(error, signIn);
    return new IOException("can't send mail by " + address() + ": " + reason + advice, error);
  }

  private synchronized Session session() throws IOException {
    if (session == null) {
      var options = new Properties();
      for (String name : List.of("connectiontimeout", "timeout", "writetimeout")) {
        options.put("mail.smtp." + name, Long.toString(timeout.toMillis()));
      }
      options.put("mail.smtp.ssl.enable", security == Security.TLS);
      options.put(
          "mail.smtp.starttls.enable",
          security == Security.STARTTLS || security == Security.STARTTLS_OPTIONAL);
      options.put("mail.smtp.starttls.required", security == Security.STARTTLS);
      if (security != Security.NONE) {
        options.put("mail.smtp.ssl.socketFactory", Tls.context(signIn).getSocketFactory());
      }
      options.put("mail.smtp.ssl.checkserveridentity", true);
      // Otherwise a refused certificate is tried again against Java's own trust store.
      options.put("mail.smtp.socketFactory.fallback", false);
      // Otherwise the library looks up this machine's name for an id that is replaced anyway.
      options.put("mail.from", "pimap@localhost");
      session = Session.getInstance(options);
    }
    return session;
  }

  @Override
  public String address() {
    return "smtp://" + host + ":" + port;
  }
}
