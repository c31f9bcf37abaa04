package pimap.flow.step;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pimap.flow.message.Body;
import pimap.flow.message.Message;
import pimap.flow.monitor.Detail;
import pimap.flow.store.Trail;
import pimap.flow.testing.FlowTester;
import pimap.mapping.problem.DataException;

class ContentTest extends StepTest {
  private static final String AWKWARD = "O'Brien & <Sons>\n\"x\"";

  @Test
  void aValueStaysTextInXmlAndJson() throws IOException {
    assertThat(
            reply(
                "<body><a xmlns:p='urn:p' p:n='${body}'><b>${body}</b></a></body><filter xpath='/a/b = /a/@*, string(/a/b)' as='text'/>",
                AWKWARD))
        .isEqualTo("true" + AWKWARD);
    assertThat(reply("<body>\n    {\"a\":\n      \"${body}\"}\n  </body>", AWKWARD))
        .isEqualTo("{\"a\":\n  \"O'Brien & <Sons>\\n\\\"x\\\"\"}");
  }

  @Test
  void aDocumentLosesItsDeclarationInsideAnother() throws IOException {
    byte[] latin =
        "<?xml version='1.0' encoding='ISO-8859-1'?><a>ü</a>".getBytes(StandardCharsets.ISO_8859_1);

    Message reply =
        flow("<body><all>${raw:body}</all></body>").call("test", new Message(Body.of(latin)));

    assertThat(reply.body().text()).isEqualTo("<all><a>ü</a></all>");
    assertThat(reply.body().mediaType()).isEqualTo("application/xml");
  }

  @Test
  void setsAndRemovesValues() throws IOException {
    String steps =
        """
        <set header='X-a' constant='${body}'/><set header='kept' xpath='/r/none' default='d'/>
        <set property='n' xpath='sum(//p)' type='integer'/><set property='xml' xpath='//p' type='xml'/>
        <set dynamic='FileName' value='${header.x-A}.xml'/><remove header='x-*'/>
        """;

    Message reply = flow(steps).call("<r><p>1</p><p>2</p></r>");

    assertThat(reply.headers()).containsEntry("kept", "d").doesNotContainKey("X-a");
    assertThat(reply.properties()).containsEntry("n", 3).containsEntry("xml", "<p>1</p><p>2</p>");
    assertThat(reply.dynamic().get("FileName")).isEqualTo("${body}.xml");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          <r><p/><p/></r> | has 2 matches
          <r/>            | matches nothing in body
          <r><p/><q></r>  | body:1:
          """)
  void oneValueMeansExactlyOne(String body, String error) {
    assertThatThrownBy(() -> reply("<set header='h' xpath='//p'/>", body))
        .hasMessageContaining(error);
  }

  @Test
  void aLargeSumHasNoExponent() throws IOException {
    String steps = "<set header='h' xpath='sum(//p)' type='number'/><body>${header.h}</body>";

    assertThat(reply(steps, "<r><p>1000000</p><p>0.5</p></r>")).isEqualTo("1000000.5");
  }

  @Test
  void enrichesFromAnySteps() throws IOException {
    String steps =
        """
        <enrich path='//book' key='ref/id' lookup='//copy' lookup-key='code'>
          <set header='hidden' value='1'/>
          <body>{"copy":[{"code":"A","n":1},{"code":""},{"code":"A","n":2}]}</body>
        </enrich>
        <fail test='${header.hidden} != null'/>
        """;

    assertThat(
            bare(
                reply(
                    steps,
                    "<b xmlns='urn:b'><book><id>A</id><ref><id>A</id><z/></ref></book><book><ref><id/></ref></book></b>")))
        .isEqualTo(
            "<b xmlns=\"urn:b\"><book><id>A</id><ref><id>A</id><copy xmlns=\"\"><code>A</code><n>1</n></copy>"
                + "<copy xmlns=\"\"><code>A</code><n>2</n></copy><z/></ref></book><book><ref><id/></ref></book></b>");
    assertThat(reply("<enrich by='combine'><body><l/></body></enrich>", "<o/>"))
        .contains(
            "<multimap:Message1><o/></multimap:Message1><multimap:Message2><l/></multimap:Message2>");
  }

  @Test
  void recordsFindingsKeysAndAttachments() throws IOException {
    Files.writeString(
        project.resolve("a.xsd"),
        "<schema xmlns='http://www.w3.org/2001/XMLSchema'><element name='a' type='int'/><element name='b'/></schema>");
    FlowTester flows =
        flow(
            """
            <validate schema='../a.xsd' on-invalid='continue'/>
            <key name='id' xpath='/a'/><attach name='Payload'/><log message='saw ${property.SAP_XmlValidationResult}'/>
            """);

    String id = flows.send("<a>x</a>");

    Detail detail = flows.detail(id);
    assertThat(detail.keys()).containsExactly(new Trail.Key("id", "x"));
    assertThat(detail.attachments())
        .map(Detail.Attachment::name)
        .containsExactly("Validation errors", "Payload");
    assertThat(log(flows, id)).anyMatch(line -> line.startsWith("saw body:1"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"base64", "gzip", "zip"})
  void decodesWhatWasEncodedAndRefusesAnythingElse(String format) throws IOException {
    String text =
        new Random(1).ints(9000).mapToObj(Integer::toHexString).collect(Collectors.joining("ü"));

    assertThat(reply("<encode as='%s' lines='true'/><decode from='%<s'/>".formatted(format), text))
        .isEqualTo(text);
    assertThatThrownBy(() -> reply("<decode from='%s'/>".formatted(format), "<not/>"))
        .hasCauseInstanceOf(DataException.class);
  }

  @Test
  void refusesAnArchiveThatExpandsTooFar() {
    assertThatThrownBy(
            () -> reply("<encode as='gzip'/><decode from='gzip'/>", "0".repeat(3_000_000)))
        .hasMessageContaining("limit.expansion");
  }
}
