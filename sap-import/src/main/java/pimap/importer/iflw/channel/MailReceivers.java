package pimap.importer.iflw.channel;

import java.util.List;
import pimap.importer.iflw.bpmn.Row;
import pimap.importer.iflw.option.Credentials;
import pimap.importer.iflw.option.Expressions;
import pimap.importer.iflw.option.Form;
import pimap.importer.iflw.option.Options;
import pimap.importer.iflw.option.Parameters;
import pimap.importer.xml.Tag;

/// The mail receiver.
final class MailReceivers {
  private MailReceivers() {}

  static void mail(Options options, Tag mail) {
    mail.setRaw("server", Connections.address(options, "server", Form.HOST))
        .set(
            "security",
            options.choice(
                "ssl",
                "starttls",
                "off=none",
                "starttls_mandatory=starttls",
                "starttls_optional=starttls-optional",
                "smtps=tls"))
        .setRaw("from", options.required("from", Form.MAIL))
        .setRaw("to", options.required("to", Form.MAIL));
    List.of("cc", "bcc", "subject").forEach(key -> options.copy(key, mail, key));
    options.copy("content_type", mail, "content-type");
    options.copyFlag("keep_attachments", false, mail, "message-attachments");
    options.copyNumber("timeout", "ms", mail, "timeout");
    options.pass("user tokenCredential attachmentTransferEncoding content_encoding");
    if (options
        .choice("auth", "", "none=", "loginPlain=password", "loginEncrypted=password")
        .equals("password")) {
      options.flow().credentials().add(options, "user", Credentials.Way.PASSWORD, mail);
      Connections.refuseChangingCredential(options, "user");
    }
    options.only("encrypt.type", "none");
    options.passMatching("(encrypt|signature)\\.smime\\..*");
    if (!options.table("signature.smime.table").isEmpty()) {
      options.refuse("signing by S/MIME");
    }
    Parameters parameters = options.flow().parameters();
    String text =
        options.has("body")
            ? Expressions.unescaped(parameters.fixed(options.raw("body")), options)
            : "${body}";
    mail.add(new Tag("text").text(text.isEmpty() ? "${null}" : text));
    for (Row row : options.table("attachments")) {
      boolean isHeader = row.cell("attachment.source").equalsIgnoreCase("Header");
      mail.add(
          new Tag("attachment")
              .setRaw("name", parameters.asSettings(row.cell("attachment.name")))
              .setRaw("type", parameters.asSettings(row.cell("attachment.type")))
              .setRaw(
                  "value",
                  isHeader
                      ? "${header." + parameters.asSettings(row.cell("attachment.value")) + "}"
                      : "${body}"));
    }
  }
}
