package pimap.sap.script;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import pimap.flow.message.Body;
import pimap.flow.message.Fault;
import pimap.flow.message.Message;
import pimap.flow.spi.Status;
import pimap.flow.testing.FlowTester;

class GroovyScriptTest extends ScriptTest {
  private static final String SCRIPT = "<script source='../scripts/a.groovy'/>";

  /// A script whose statements start on its line 3.
  private static String source(String imports, String statements) {
    return """
    import com.sap.gateway.ip.core.customdev.util.Message; %s
    def Message processData(Message message) {
    %s
    return message
    }
    """
        .formatted(imports, statements);
  }

  private FlowTester groovy(String statements) throws IOException {
    return script("a.groovy", source("", statements));
  }

  @Test
  void theMapsAreLiveAndTheirTextsPlain() throws IOException {
    var request = new Message(Body.of("Fern"));
    request.headers().putAll(Map.of("Count", "7", "gone", "x"));

    Message reply =
        groovy(
                """
                def name = message.getBody(java.lang.String)
                message.properties.first = "Hello ${name}"
                message.getProperties().put('second', message.getHeader('count', Integer) + 1)
                message.setProperty('missing', message.getProperty('nothing') == null)
                message.headers.remove('gone')
                message.setBody("${message.properties.first}, ${message.getBodySize()}")
                """)
            .call("test", request);

    assertThat(reply.body().text()).isEqualTo("Hello Fern, 4");
    assertThat(reply.properties())
        .containsEntry("first", "Hello Fern")
        .containsEntry("second", 8)
        .containsEntry("missing", true);
    assertThat(reply.headers()).containsKey("count").doesNotContainKey("gone");
  }

  @Test
  void theBodyComesAndGoesInEveryType() throws IOException {
    String each =
        """
        message.setBody(message.getBody(byte[]))
        message.setBody(message.getBody(InputStream))
        message.setBody(message.getBody(java.io.Reader))
        message.setBody(message.getBody(org.w3c.dom.Document))
        message.setBody(new StringBuilder(message.getBody(String)))
        def out = new ByteArrayOutputStream()
        out.write(message.getBody(String).getBytes('UTF-8'))
        message.setBody(out)
        """;

    assertThat(groovy(each).call("<a>Müller €</a>").body().text()).isEqualTo("<a>Müller €</a>");
  }

  @Test
  void wrongBytesNeverGoOnAsText() throws IOException {
    FlowTester flows = groovy("message.setBody(message.getBody(String) + '!')");
    var latin = new Message(Body.of("Müller".getBytes(ISO_8859_1)));

    assertThatThrownBy(() -> flows.call("test", latin.copy())).hasMessageContaining("not in UTF-8");
    latin.headers().put("CamelCharsetName", "ISO-8859-1");
    assertThat(flows.call("test", latin).body().bytes()).isEqualTo("Müller!".getBytes(ISO_8859_1));
  }

  @Test
  void groovy24KeepsItsMeaning() throws IOException {
    Map<String, String> results = new LinkedHashMap<>();
    results.put("new XmlSlurper().parseText('<a><b>1</b></a>').b.toInteger()", "1");
    results.put("new groovy.util.XmlParser().parseText('<a x=\"y\"/>').@x", "y");
    results.put("new XmlSlurper().parseText('<a/>') instanceof GPathResult", "true");
    results.put("new QName('u', 'n').localPart", "n");
    results.put(
        "new groovy.json.JsonBuilder().with { b -> def n = [1]; b { Data n.collect { it + 1 } }; b }",
        "{\"Data\":[2]}");
    results.put(
        "XmlUtil.serialize(new XmlSlurper().parseText('<a/>')).trim()",
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?><a/>");
    results.put("[7, 8].size", "2");
    results.put("[size: 'XL'].size", "XL");
    results.put("[1].with { it.push(2); it.push(3); [it.pop(), it] }", "[3, [1, 2]]");
    results.put("[3, 2, 1].intersect([1, 2])", "[1, 2]");
    results.put("[[first: 'a'], [first: 'b']].first", "[a, b]");
    results.put("'  a\\n  b\\n'.stripIndent().replace('\\n', '|')", "a|b|");
    results.put("new Date(0).format('yyyy', TimeZone.getTimeZone('UTC'))", "1970");
    results.put("new Date(5).toTimestamp().time", "5");
    results.put("Math.max(1,, 2) + ',,'", "2,,");
    results.put(
        "new groovy.json.JsonSlurper().parseText('{\"properties\":{\"a\":1}}').properties.a", "1");
    results.put("javax.xml.bind.DatatypeConverter.printBase64Binary('a'.bytes)", "YQ==");
    results.put(
        "XmlUtil.serialize('<a>\\n  <b>1</b>\\n</a>').readLines().join('|')",
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?><a>|  <b>1</b>|</a>");
    String imports =
        "import groovy.util.slurpersupport.GPathResult; import groovy.xml.QName; import groovy.xml.XmlUtil\nimport com.sap.it.not.Here";
    String statement =
        "message.setBody([" + String.join(",\n", results.keySet()) + "].join('\\n'))";

    assertThat(script("a.groovy", source(imports, statement)).call("").body().text().lines())
        .containsExactlyElementsOf(results.values());
  }

  @Test
  void aScriptCanHaveFieldsAndUseTheScriptsBesideIt() throws IOException {
    write(
        "scripts/Texts.groovy",
        "package src.main.resources.script\nclass Texts { static loud(t) { t + '!' } }");
    String head =
        "import src.main.resources.script.Texts\n@groovy.transform.Field String WORD = 'hi'";

    assertThat(
            script("a.groovy", source(head, "message.setBody(Texts.loud(WORD))"))
                .call("")
                .body()
                .text())
        .isEqualTo("hi!");
  }

  @Test
  void itsParsersTakeLargeDocumentsAndReadNoOtherFile() throws IOException {
    write("secret.txt", "hidden");
    String entity =
        "<!DOCTYPE a [<!ENTITY e SYSTEM '%s'>]><a>&e;</a>"
            .formatted(project.resolve("secret.txt").toUri());
    FlowTester flows =
        groovy(
            "message.setBody(new XmlSlurper().parseText(groovy.xml.XmlUtil.serialize(message.getBody(String))).text().size())");

    assertThat(flows.call("<a>" + "&amp;".repeat(200_000) + "</a>").body().text())
        .isEqualTo("200000");
    assertThatThrownBy(() -> flows.call(entity)).hasMessageNotContaining("hidden");
  }

  @Test
  void writesToTheLog() throws IOException {
    FlowTester flows =
        groovy(
            """
            def log = messageLogFactory.getMessageLog(message)
            log.addAttachmentAsString("Pay${'load'}", message.getBody(String), null)
            log.addCustomHeaderProperty('Order', '4711')
            """);

    String id = flows.send("<a/>");

    assertThat(flows.messages(pimap.flow.monitor.Filter.ALL.key("Order", "4711"))).hasSize(1);
    var attachment = flows.detail(id).attachments().getFirst();
    assertThat(attachment.name()).isEqualTo("Payload");
    assertThat(attachment.body().text()).isEqualTo("<a/>");
    assertThat(attachment.body().mediaType()).isEqualTo("text/plain");
  }

  @Test
  void readsCredentialsPartnersAndValueMappings() throws IOException {
    settings.putAll(
        Map.of(
            "credential.my_shop.user",
            "ann",
            "credential.my_shop.password",
            "s3",
            "partner.P1.url",
            "there"));
    write("value-mappings/units.csv", "SAP/Unit,ISO/Unit\nKG,KGM\n");
    String imports =
        "import com.sap.it.api.ITApiFactory; import com.sap.it.api.mapping.*; import com.sap.it.api.securestore.*; import com.sap.it.api.pd.*";
    String statements =
        """
        def user = ITApiFactory.getService(SecureStoreService, null).getUserCredential('my shop')
        def units = ITApiFactory.getApi(ValueMappingApi, null)
        message.setBody([user.username, new String(user.password),
            ITApiFactory.getApi(PartnerDirectoryService, null).getParameter('url', 'P1', String),
            units.getMappedValue('SAP', 'Unit', 'KG', 'ISO', 'Unit'),
            units.getMappedValue('SAP', 'Unit', 'L', 'ISO', 'Unit')].join(' '))
        """;

    assertThat(script("a.groovy", source(imports, statements)).call("").body().text())
        .isEqualTo("ann s3 there KGM null");
  }

  @Test
  void addsAndReadsAttachments() throws IOException {
    Message reply =
        groovy(
                """
                def source = new javax.mail.util.ByteArrayDataSource('a,b'.bytes, 'text/csv')
                message.addAttachmentObject('list.csv', new org.apache.camel.impl.DefaultAttachment(source))
                message.setBody(message.attachments.collect { name, data -> name + ':' + data.inputStream.text }.join())
                """)
            .call("");

    assertThat(reply.body().text()).isEqualTo("list.csv:a,b");
    assertThat(reply.attachments().get("list.csv").mediaType()).isEqualTo("text/csv");
  }

  @Test
  void aHandlerSeesTheReceiversStatusAndBodyAndItsPartCountsAsFailed() throws IOException {
    write(
        "scripts/a.groovy",
        source(
            "",
            """
            def caught = message.getProperty('CamelExceptionCaught')
            if (caught.getClass().getCanonicalName() == 'org.apache.camel.component.ahc.AhcOperationFailedException') {
              message.setBody(caught.getStatusCode() + ' ' + caught.getResponseBody())
            }
            """));
    FlowTester flows =
        flow(
            "<split lines='true' gather='concatenate'><call><memory/></call><on-error handled='true'>"
                + SCRIPT
                + "</on-error></split>");
    flows
        .mailbox()
        .react(_ -> {
          throw new Fault(Fault.Kind.REFUSED, "refused", 409, Body.of("locked"));
        });

    Message reply = flows.call("a");

    assertThat(reply.body().text()).isEqualTo("409 locked\n");
    assertThat(reply.properties()).containsEntry("PartsFailed", 1L);
  }

  @Test
  void aFailureNamesTheLineAndIsNotRetried() throws IOException {
    FlowTester flows = groovy("\nthrow new Exception('no customer')");

    assertThat(flows.status(flows.send(""))).isEqualTo(Status.FAILED);
    assertThat(flows.errors()).singleElement().asString().contains("no customer", "a.groovy:4");
  }

  @Test
  void mistakesAreFoundOnLoading() {
    assertThatThrownBy(() -> groovy("new Nowhere()"))
        .hasMessageContainingAll("a.groovy:3", "Nowhere");
    assertThatThrownBy(() -> script("a.groovy", "def procesData(m) { m }"))
        .hasMessageContainingAll("no function processData", "procesData");
    assertThatThrownBy(() -> flow("<script source='b.groovy'/>"))
        .hasMessageContaining("there is no script");
  }

  @Test
  void loadingRunsNoneOfTheScript() {
    assertThatThrownBy(() -> groovy("@groovy.transform.ASTTest(value = { assert false }) def x"))
        .hasMessageContaining("runs code while the script is compiled");
    assertThatThrownBy(() -> script("a.groovy", "@interface Own {}"))
        .hasMessageContaining("a.groovy:1: a script cannot declare an annotation");
  }

  @Test
  void isCompiledOnceAndMessagesShareNoVariables() throws IOException {
    FlowTester flows =
        script(
            "a.groovy",
            """
            class Calls { static int count }
            def processData(message) {
              message.setBody("${++Calls.count} ${binding.hasVariable('seen')}")
              seen = true
              return message
            }
            """);

    assertThat(flows.call("").body().text()).isEqualTo("1 false");
    assertThat(flows.call("").body().text()).isEqualTo("2 false");
  }

  @Test
  void anObjectInAPropertyReachesEveryPartAndTheNextScript() throws IOException {
    write(
        "scripts/a.groovy",
        """
        def start(message) { message.setProperty('seen', new TreeSet()); message }
        def note(message) { message.getProperty('seen').add(message.getBody(String)); message }
        def end(message) { message.setBody(message.getProperty('seen').join('+')); message }
        """);
    String step = "<script source='../scripts/a.groovy' function='%s'/>";
    FlowTester flows =
        flow(
            step.formatted("start")
                + "<split lines='true'>"
                + step.formatted("note")
                + "</split>"
                + step.formatted("end"));

    assertThat(flows.call("b\na\nb").body().text()).isEqualTo("a+b");
  }

  @Test
  void aScriptForTheSecondApiGetsCurrentGroovy() throws IOException {
    String old = source("", "def list = [1, 2]; message.setBody(list.pop() as String)");
    String current = old.replace("gateway.ip.core.customdev.util", "it.script.v2.api");

    assertThat(script("a.groovy", current).call("").body().text()).isEqualTo("1");
  }

  @Test
  void findsTheLibrariesThatATenantOffers() throws IOException {
    FlowTester flows =
        script(
            "a.groovy",
            source(
                "import com.google.gson.Gson; import javax.ws.rs.core.MediaType",
                "message.setBody(new Gson().toJson([type: MediaType.APPLICATION_XML]))"));

    assertThat(flows.call("").body().text()).isEqualTo("{\"type\":\"application/xml\"}");
  }
}
