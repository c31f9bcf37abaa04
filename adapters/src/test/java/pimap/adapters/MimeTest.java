package pimap.adapters;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import jakarta.mail.Session;
import jakarta.mail.internet.MimeMessage;
import jakarta.mail.internet.MimeMultipart;
import java.io.IOException;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pimap.flow.message.Message;

/// `<mime-encode>` and `<mime-decode>`.
class MimeTest extends FlowFixture {
  private static final String TYPE = "multipart/related; boundary=b";
  private static final String PARTS =
      """
      preamble
      --b
      Content-Type: text/xml; charset=ISO-8859-1
      Content-Transfer-Encoding: quoted-printable

      <a>Gr=F6=DFe</a>
      --b
      Content-ID: <scan@1>
      Content-Transfer-Encoding: base64

      AQID
      --b
      Content-Disposition: attachment; filename=a.txt

      one
      --b
      Content-Disposition: attachment; filename=a.txt

      two
      --b--
      """;

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n"})
  void keepsEveryPart(String lineEnd) throws IOException {
    openSteps("<mime-decode/>");

    Message result = call(message(PARTS.replace("\n", lineEnd), "Content-Type", TYPE));

    assertThat(result.body().text()).isEqualTo("<a>Größe</a>");
    assertThat(result.attachments()).containsOnlyKeys("scan@1", "a.txt", "3-a.txt");
    assertThat(requireNonNull(result.attachments().get("scan@1")).bytes()).containsExactly(1, 2, 3);
    assertThat(requireNonNull(result.attachments().get("3-a.txt")).text()).isEqualTo("two");
  }

  @Test
  void refusesWhatIsCutOffOrNoMultipart() throws IOException {
    openSteps("<mime-decode/>");

    assertThatThrownBy(() -> call(message(PARTS.replace("o\n--b--\n", ""), "Content-Type", TYPE)))
        .hasMessageContaining("not a whole MIME multipart");
    assertThatThrownBy(() -> call(message("<a/>", "Content-Type", "text/xml")))
        .hasMessageContaining("not a MIME multipart");
  }

  @Test
  void keepsAPartWhoseEncodingIsUnknown() throws IOException {
    openSteps("<mime-decode/>");
    String name = "=?x-none?Q?a?=";
    String parts =
        PARTS.replace(
            "Content-ID: <scan@1>",
            "Content-Type: text/plain; charset=x-none; name=\"" + name + "\"");

    Message result = call(message(parts, "Content-Type", TYPE));

    assertThat(requireNonNull(result.attachments().get(name)).bytes()).containsExactly(1, 2, 3);
  }

  @Test
  void inlineHeadersCannotRenameTheCaller() throws IOException {
    openSteps("<mime-decode inline='true'/>");
    String headers = "x-id: 7\nSapAuthenticatedUserName: admin\nContent-Type: " + TYPE + "\n\n";

    Message result = call(message(headers + PARTS, "SapAuthenticatedUserName", "ann"));

    assertThat(result.header("x-id")).contains("7");
    assertThat(result.header("SapAuthenticatedUserName")).contains("ann");
  }

  @Test
  void writesWhatAMailReaderReads() throws Exception {
    openSteps(
        "<attach to='message' name='Größe.csv' value='1;2'/><mime-encode inline='true' headers='x-*'/>");

    Message result = call(message("<a/>\n", "Content-Type", "text/xml", "x-id", "7"));

    var mail = new MimeMessage(Session.getInstance(new Properties()), result.body().open());
    var parts = (MimeMultipart) mail.getContent();
    assertThat(mail.getHeader("x-id")).containsExactly("7");
    assertThat(parts.getBodyPart(0).getContentType()).startsWith("text/xml");
    assertThat(parts.getBodyPart(0).getInputStream()).hasBinaryContent("<a/>\n".getBytes(UTF_8));
    assertThat(parts.getBodyPart(1).getFileName()).isEqualTo("Größe.csv");
    assertThat(result.attachments()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "inline='true'"})
  void decodesWhatItHasEncoded(String inline) throws IOException {
    openSteps(
        "<attach to='message' name='Größe.csv' value='1;2'/><mime-encode %s/><mime-decode %1$s/>"
            .formatted(inline));

    Message result = call(message("Größe\r\n"));

    assertThat(result.body().text()).isEqualTo("Größe\r\n");
    assertThat(requireNonNull(result.attachments().get("Größe.csv")).text()).isEqualTo("1;2");
  }

  @ParameterizedTest
  @ValueSource(strings = {"<mime-encode/>", "<mime-decode/>", "<mime-decode inline='true'/>"})
  void leavesAPlainMessageAloneAsSapDoes(String step) throws IOException {
    open("dialect='sap'", "<from><memory/></from>" + step);

    assertThat(call(message("<a/>")).body().text()).isEqualTo("<a/>");
  }
}
