package pimap.cli.iflw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static pimap.cli.iflw.Iflow.row;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import pimap.flow.message.Body;
import pimap.flow.message.Message;
import pimap.flow.testing.FlowTester;

/// Single steps do, once imported, what their options say in SAP.
class StepsTest {
  @TempDir Path folder;
  private final Iflow flow = Iflow.called();

  static Stream<Arguments> conversions() {
    return Stream.of(
        Arguments.of(
            "XmlToJsonConverter",
            List.of(
                "xmlJsonUseStreaming=true",
                "xmlJsonSuppressRootElement=true",
                "xmlJsonPathTable=<row><cell>r/a</cell><cell></cell></row>"),
            "<r><a>1</a><b>2</b></r>",
            "{\"a\":[\"1\"],\"b\":\"2\"}"),
        Arguments.of(
            "XmlToJsonConverter",
            List.of(
                "useNamespaces=true",
                "jsonNamespaceMapping=<row><cell>xmlns:n=urn:n</cell><cell>j</cell></row>"),
            "<n:r xmlns:n='urn:n'>1</n:r>",
            "{\"j:r\":\"1\"}"),
        Arguments.of(
            "JsonToXmlConverter",
            List.of("addXMLRootElement=true", "additionalRootElementName=root"),
            "{\"a\":1,\"b\":null}",
            "<root><a>1</a><b/></root>"),
        Arguments.of(
            "XmlToCsvConverter",
            List.of(
                "XPath_Field_Location=r/i", "Field_Separator_in_CSV=\\t", "Include_Header=true"),
            "<r><i x='0'><a>1</a><b>2</b></i></r>",
            "a\tb\n1\t2\n"),
        Arguments.of(
            "CsvToXmlConverter",
            List.of(
                "XPath_Field_Location=r/i",
                "Field_Separator_in_CSV=;",
                "XML_Schema_File_Path=/xsd/rows.xsd",
                "ignoreFirstLineAsHeader=true"),
            "b;a\n2;1",
            "<r><i><a>1</a><b>2</b></i></r>"),
        Arguments.of(
            "XmlValidator",
            List.of("xsd=/xsd/rows.xsd", "preventException=true"),
            "<r><wrong/></r>",
            "<r><wrong/></r>"),
        Arguments.of(
            "XmlModifier",
            List.of("removeXmlDeclaration=1", "xmlCharacterHandling=remove"),
            "<?xml version=\"1.0\"?><a>\u0001</a>",
            "<a></a>"),
        Arguments.of(
            "Filter",
            List.of("wrapContent=//a[. > 1]", "xpathType=Nodelist"),
            "<r><a>1</a><a>2</a></r>",
            "<a>2</a>"),
        Arguments.of("Base64 Decode", List.of("encoderType=Base64 Decode"), "aGk=", "hi"),
        Arguments.of(
            "Enricher", List.of("wrapContent=${body} {x}", "bodyType=constant"), "", "${body} {x}"),
        Arguments.of("Enricher", List.of("wrapContent=<a>\n $${body}</a>"), "5", "<a>\n $5</a>"),
        Arguments.of(
            "Enricher", List.of("wrapContent=${bodyAs(String).substring(1,3)}"), "abcd", "bc"),
        Arguments.of(
            "GroovyScript", List.of("script=shout.groovy", "scriptFunction=shout"), "hi", "HI"),
        Arguments.of(
            "XSLTMapping",
            List.of("mappinguri=dir://mapping/xslt/src/main/resources/mapping/count.xsl"),
            "<r><a/><a/></r>",
            "2"));
  }

  @ParameterizedTest
  @MethodSource("conversions")
  void changesTheBody(String kind, List<String> options, String input, String expected)
      throws IOException {
    flow.file(
            "script/shout.groovy",
            "import groovy.transform.Field\n@Field @Deprecated def unused\ndef shout(message) { message.setBody(message.getBody(String).toUpperCase()); message }")
        .file(
            "mapping/count.xsl",
            """
            <xsl:stylesheet version="2.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform">
              <xsl:output method="text"/><xsl:template match="/"><xsl:value-of select="count(//a)"/></xsl:template>
            </xsl:stylesheet>\
            """)
        .file(
            "xsd/rows.xsd",
            """
            <schema xmlns="http://www.w3.org/2001/XMLSchema"><element name="r"><complexType><sequence>
              <element name="i" maxOccurs="unbounded"><complexType><sequence>
                <element name="a" type="string"/><element name="b" type="string"/>
              </sequence></complexType></element>
            </sequence></complexType></element></schema>\
            """);
    flow.main.step("it", kind, options.toArray(String[]::new)).path("start it end");

    assertThat(
            flow.importInto(folder)
                .call(input)
                .replace("<?xml version='1.0' encoding='UTF-8'?>", ""))
        .isEqualTo(expected);
  }

  @Test
  void setsHeadersThenPropertiesThenTheBody() throws IOException {
    var prefixed =
        new Iflow("namespaceMapping=xmlns:p=urn:p;xmlns:q=urn:q")
            .channel("start", "ProcessDirect", "address=/in");
    prefixed
        .main
        .step(
            "set",
            "Enricher",
            "propertyTable="
                + row("copy", "header", "x-id")
                + row("number", "numberRange", "Orders"),
            "headerTable="
                + row("x-id", "xpath", "/*/q:id")
                + row("x-gone", "constant", "1")
                + row("plain", "constant", "${a}<&")
                + row("$include=x-*,$exclude=x-id", "constant", ""),
            "wrapContent=${property.copy} ${header.x-gone} ${header.plain} ${property.number}")
        .path("start set end");

    assertThat(
            prefixed
                .importInto(folder)
                .call("<r><id xmlns='urn:p'>1</id><id xmlns='urn:q'>2</id></r>"))
        .isEqualTo("2  ${a}<& 1");
  }

  @Test
  void sharesLocalVariablesAmongTheSendersOfOneFlow() throws IOException {
    flow.channel("start1", "ProcessDirect", "address=/read");
    flow.main
        .step(
            "save",
            "Variables",
            "variable=<row><cell>last</cell><cell></cell><cell>xpath</cell><cell>/a</cell><cell>local</cell></row>")
        .path("start save end");
    flow.process("Reader")
        .step(
            "read",
            "Enricher",
            "headerTable=" + row("h", "persisted variables", "last"),
            "wrapContent=${header.h}")
        .path("start1 read end1");

    try (var flows = flow.importInto(folder).open()) {
      flows.call("orders", new Message(Body.of("<a>7</a>")));
      assertThat(flows.call("orders_2", new Message(Body.EMPTY)).body().text()).isEqualTo("7");
    }
  }

  @ParameterizedTest
  @CsvSource({"Required, old", "Not Required, old new"})
  void keepsAWriteAfterAFailureOnlyOutsideATransaction(String transaction, String kept)
      throws IOException {
    var storing = new Iflow().channel("start", "ProcessDirect", "address=/in");
    storing
        .process("Writer", "transactionalHandling=" + transaction)
        .step("put", "put", "storageName=s", "visibility=global", "messageId=${xpath./*}")
        .step("take", "get", "storageName=s", "visibility=global", "dataStoreId=old", "delete=true")
        .path("start put router end")
        .when("router", "/fail", "take")
        .path("take error");
    Imported imported = storing.importInto(folder);
    FlowTester.writeFlow(
        imported.project(),
        "read",
        "",
        "<from><memory/></from><store-select store='s' scope='global' max='9'/>");

    try (var flows = imported.open()) {
      flows.call("orders", new Message(Body.of("<fine>old</fine>")));
      assertThatThrownBy(() -> flows.call("orders", new Message(Body.of("<fail>new</fail>"))))
          .hasMessageContaining("ended in error");

      String entries = flows.call("read", new Message(Body.EMPTY)).body().text();
      assertThat(Pattern.compile("id=\"(\\w+)").matcher(entries).results().map(id -> id.group(1)))
          .containsExactlyInAnyOrder(kept.split(" "));
    }
  }

  @Test
  void movesHeadersIntoAMultipartAndBack() throws IOException {
    flow.main
        .step("set", "Enricher", "headerTable=" + row("x-id", "constant", "7"))
        .step(
            "fold",
            "MIME Multipart Message Encode",
            "MultipartAddHeadersInline=true",
            "IncludeHeaders=(x-.*|other)",
            "MultipartSubtype=Related")
        .step("unfold", "MIME Multipart Message Decode", "MultipartHeadersInline=true")
        .step("show", "Enricher", "wrapContent=${in.body} ${header.x-id}")
        .path("start set fold unfold show end");

    assertThat(flow.importInto(folder).call("text")).isEqualTo("text 7");
  }

  @Test
  void asksForTheKeyringsThatPgpNeeds() throws IOException {
    flow.main
        .step(
            "seal",
            "PgpEncrypt",
            "PgpEncryptionUserIDs=<row><cell id='EncryptUserID'>ann</cell></row><row><cell>bob</cell></row>",
            "Key_Length=192")
        .step("open", "PgpDecrypt", "PgpDecryptionSignatureOption=no_signature_allowed")
        .path("start seal open end");

    Imported imported = flow.importInto(folder);

    assertThat(imported.status()).as("%s", imported.missing()).isEqualTo("needs-settings");
    assertThat(imported.missing())
        .contains(
            "the setting credential.pgp.public-keys", "the setting credential.pgp.secret-keys");
    assertThat(imported.descriptor())
        .content()
        .contains("for=\"ann|bob\"", "aes-192", "signature=\"none\"");
  }

  @Test
  void readsEscapesInAnExpressionButNotInAConstant() throws IOException {
    flow.file("parameters.prop", "gap=\\\\t")
        .main
        .step(
            "set",
            "Enricher",
            "headerTable=" + row("a", "expression", "1{{gap}}2") + row("b", "constant", "C:\\new"),
            "wrapContent=${header.a}\\r\\n${header.b}\\d${in.body.replaceAll('\\t','-')}\\n")
        .path("start set end");

    assertThat(flow.importInto(folder).call("x\ty")).isEqualTo("1\t2\r\nC:\\new\\dx-y\n");
  }
}
