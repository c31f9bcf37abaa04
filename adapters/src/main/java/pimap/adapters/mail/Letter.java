package pimap.adapters.mail;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.mail.Message.RecipientType;
import jakarta.mail.MessagingException;
import jakarta.mail.Session;
import jakarta.mail.internet.ContentType;
import jakarta.mail.internet.InternetAddress;
import jakarta.mail.internet.MimeBodyPart;
import jakarta.mail.internet.MimeMessage;
import jakarta.mail.internet.MimeMultipart;
import jakarta.mail.internet.ParseException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Date;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import pimap.flow.message.Body;
import pimap.flow.message.Scope;
import pimap.flow.spi.LoadContext;
import pimap.flow.template.Escape;
import pimap.flow.template.Template;
import pimap.mapping.problem.DataException;
import pimap.mapping.problem.Hints;
import pimap.mapping.problem.Location;
import pimap.mapping.problem.Problems;

/// Writes a message's mail.
final class Letter {
  private record Attachment(Template name, String type, Template content) {}

  private final Location location;
  private final AddressList from;
  private final AddressList replyTo;
  private final Map<RecipientType, AddressList> recipients = new LinkedHashMap<>();
  private final Template subject;
  private final String textType;
  private final Template text;
  private final List<Attachment> attachments = new ArrayList<>();
  private final boolean sendsMessageAttachments;

  Letter(MailReceiverDescriptor mail, LoadContext context) {
    location = mail.location();
    Problems problems = context.problems();
    from = new AddressList(mail.from, location, problems);
    replyTo = new AddressList(mail.replyTo, location, problems);
    recipients.put(RecipientType.TO, new AddressList(mail.to, location, problems));
    recipients.put(RecipientType.CC, new AddressList(mail.cc, location, problems));
    recipients.put(RecipientType.BCC, new AddressList(mail.bcc, location, problems));
    subject = Template.parse(mail.subject, Escape.HEADER, location);
    textType = checkedType(mail.contentType, location, problems);
    boolean isMarkup =
        mail.text != null && textType.matches("(?i)[^;]*(html|xml).*") && !context.followsSap();
    String written =
        mail.text != null
            ? mail.text.stripIndent().strip()
            : mail.attachments.isEmpty() ? "${body}" : "";
    text = Template.parse(written, isMarkup ? Escape.XML : Escape.NONE, location);
    for (var attachment : mail.attachments) {
      Location at = attachment.location();
      attachments.add(
          new Attachment(
              Template.parse(attachment.name, Escape.HEADER, at),
              attachment.type.isBlank() ? "" : checkedType(attachment.type, at, problems),
              Template.parse(attachment.value, Escape.NONE, at)));
    }
    sendsMessageAttachments = mail.sendsMessageAttachments;
  }

  private static String checkedType(String type, Location at, Problems problems) {
    try {
      return new ContentType(type).toString();
    } catch (ParseException _) {
      problems.error(at, Hints.quote(type) + " is not a media type such as text/csv");
      return type;
    }
  }

  MimeMessage write(Scope scope, Session session) throws IOException, MessagingException {
    var mail = new MimeMessage(session);
    InternetAddress[] author = from.render(scope);
    mail.addFrom(author);
    mail.setReplyTo(replyTo.render(scope));
    for (var kind : recipients.entrySet()) {
      mail.setRecipients(kind.getKey(), kind.getValue().render(scope));
    }
    if (author.length != 1 || mail.getAllRecipients() == null) {
      throw new DataException(location, "a mail needs one sender and at least one recipient");
    }
    mail.setSubject(subject.render(scope), UTF_8.name());
    mail.setSentDate(Date.from(scope.now().toInstant()));
    fill(mail, scope);
    mail.saveChanges();
    // A repeat after a crash has the same id.
    String id = scope.requestId();
    mail.setHeader("Message-ID", "<" + id + author[0].getAddress().replaceFirst("^.*@", "@") + ">");
    return mail;
  }

  private void fill(MimeMessage mail, Scope scope) throws IOException, MessagingException {
    var parts = new MimeMultipart();
    for (Attachment attachment : attachments) {
      parts.addBodyPart(
          MimeParts.attached(
              attachment.name().render(scope),
              attachment.type(),
              attachment.content().renderBody(scope)));
    }
    if (sendsMessageAttachments) {
      for (var attachment : scope.message().attachments().entrySet()) {
        parts.addBodyPart(
            MimeParts.attached(
                Escape.HEADER.apply(attachment.getKey()), "", attachment.getValue()));
      }
    }
    Body body = text.renderBody(scope);
    var content = MimeParts.handler(body, textType);
    if (parts.getCount() == 0) {
      mail.setDataHandler(content);
    } else {
      var first = new MimeBodyPart();
      first.setDataHandler(content);
      parts.addBodyPart(first, 0);
      mail.setContent(parts);
    }
  }
}
