package pimap.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static pimap.cli.Invocation.pimap;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import pimap.mapping.Mapping;

/// Every kind of mapping reads a document alike, however it was saved, and refuses a hostile one.
class PayloadFormsTest {
  private static final String PLAIN = "<Orders><Order><Id>Müller &amp; Söhne</Id></Order></Orders>";

  @TempDir static Path folder;
  private static MappingFiles files;

  @BeforeAll
  static void writeMappings() throws IOException {
    files = new MappingFiles(folder);
    String values = Files.readString(files.mapping("", "<field name='Id' value='Id'/>"));
    files.write(
        "Queues.xml",
        values.replace("each=", "queue=").replace("value='Id'", "queue='/Orders/Order/Id'"));
    files.stylesheet(
        "Copy.xsl",
        "<xsl:template match='/'><Orders><Order><Id><xsl:value-of select='//Id'/></Id></Order></Orders></xsl:template>");
    files.write(
        "Both.chain.xml",
        "<chain xmlns='urn:pimap:1'><program using='Copy.xsl'/><program using='Copy.xml'/></chain>");
    files.write(
        "Objects.java",
        """
        public class Objects implements pimap.udf.ObjectMapping<Objects.Orders, Objects.Orders> {
          @jakarta.xml.bind.annotation.XmlRootElement(name = "Orders")
          public static class Orders { public Order Order; }
          public static class Order { public String Id; }
          public Orders map(Orders orders, pimap.udf.MappingContext context) { return orders; }
        }
        """);
    files.write(
        "Dom.java",
        """
        public class Dom implements pimap.udf.StreamMapping {
          public void map(java.io.InputStream in, java.io.OutputStream out, pimap.udf.MappingContext context)
              throws Exception {
            String id = javax.xml.parsers.DocumentBuilderFactory.newDefaultInstance().newDocumentBuilder()
                .parse(in).getElementsByTagName("Id").item(0).getTextContent();
            out.write(("<Orders><Order><Id>" + id.replace("&", "&amp;") + "</Id></Order></Orders>").getBytes("UTF-8"));
          }
        }
        """);
  }

  static Stream<String> kinds() {
    return Stream.of(
        "Copy.xml", "Queues.xml", "Copy.xsl", "Both.chain.xml", "Objects.java", "Dom.java");
  }

  @ParameterizedTest
  @MethodSource("kinds")
  void encodingsCommentsAndCdataGiveTheSameResult(String kind) throws IOException {
    List<byte[]> forms =
        List.of(
            ("\uFEFF" + PLAIN).getBytes(UTF_8),
            ("<?xml version='1.0' encoding='UTF-16'?>\r\n" + PLAIN)
                .getBytes(StandardCharsets.UTF_16),
            ("\uFEFF" + PLAIN).getBytes(StandardCharsets.UTF_16LE),
            ("<?xml version='1.0' encoding='ISO-8859-1'?>" + PLAIN)
                .getBytes(StandardCharsets.ISO_8859_1),
            PLAIN
                .replace("ller &amp;", "l<!-- c -->l<?pi?>er <![CDATA[&]]>")
                .replace("ö", "&#246;")
                .getBytes(UTF_8));
    for (byte[] form : forms) {
      Invocation result =
          pimap("map", folder.resolve(kind), Files.write(folder.resolve("form.xml"), form));

      assertThat(result.out().strip()).as(result.err()).endsWith(PLAIN);
    }
  }

  @ParameterizedTest
  @MethodSource("kinds")
  void aMillionAmpersandsPass(String kind) throws IOException {
    String document = PLAIN.replace("&amp;", "&amp;".repeat(1_000_000));
    Path input = files.write("many.xml", document);

    Invocation result =
        kind.equals("Copy.xml")
            ? pimap("map", folder.resolve(kind), input, "--validate")
            : pimap("map", folder.resolve(kind), input);

    assertThat(result.out().strip().endsWith(document)).as(result.err()).isTrue();
  }

  @Test
  void anyChoiceOfPrefixesGivesTheSameResult() throws IOException {
    files.write(
        "ns/orders.xsd",
        Files.readString(folder.resolve("orders.xsd"))
            .replace(
                "<xs:schema",
                "<xs:schema xmlns='urn:o' targetNamespace='urn:o' elementFormDefault='qualified'"));
    Path mapping = Files.copy(folder.resolve("Copy.xml"), folder.resolve("ns/Copy.xml"));

    assertThat(
            Stream.of(
                    "<Orders xmlns='urn:o'><Order><Id>A</Id></Order></Orders>",
                    "<a:Orders xmlns:a='urn:o'><b:Order xmlns:b='urn:o' xmlns:a='urn:x'><Id xmlns='urn:o'>A</Id></b:Order></a:Orders>")
                .map(Mapping.load(mapping)::map)
                .distinct())
        .singleElement()
        .asString()
        .contains(">A</");
  }

  @Test
  void entitiesAndInputPastTheLimitsAreRefusedInASmallHeap() throws Exception {
    Path secret = files.write("secret.txt", "hidden");
    String laughs =
        IntStream.range(1, 12)
            .mapToObj(i -> "<!ENTITY e%d '%s'>".formatted(i, ("&e" + (i - 1) + ";").repeat(10)))
            .collect(Collectors.joining());
    String order = "<Orders><Order><Id>%s</Id></Order></Orders>";
    List<Path> inputs =
        List.of(
            files.write(
                "external.xml",
                "<!DOCTYPE Orders [<!ENTITY e SYSTEM '"
                    + secret.toUri()
                    + "'>]>"
                    + order.formatted("&e;")),
            files.write(
                "laughs.xml",
                "<!DOCTYPE Orders [<!ENTITY e0 'ha'>" + laughs + "]>" + order.formatted("&e11;")),
            files.write("deep.xml", "<Orders>" + "<a>".repeat(200_000)),
            files.write("long.xml", order.formatted("x".repeat(70 << 20))),
            files.write("attribute.xml", "<Orders a='" + "x".repeat(70 << 20) + "'/>"));
    for (String kind : List.of("Copy.xml", "Queues.xml", "Copy.xsl", "Objects.java")) {
      String printed = mapInSmallHeap(folder.resolve(kind), inputs);

      assertThat(printed.lines()).as(kind).hasSize(inputs.size());
      assertThat(printed)
          .as(kind)
          .containsSubsequence(
              "external.xml",
              "entit",
              "laughs.xml",
              "entit",
              "deep.xml",
              "limit.depth",
              "long.xml",
              "limit.value-bytes",
              "attribute.xml",
              "limit.value-bytes")
          .doesNotContain("hidden");
    }
    assertThat(mapInSmallHeap(folder.resolve("Dom.java"), inputs.subList(0, 2)))
        .containsSubsequence("DOCTYPE", "DOCTYPE");
    assertThat(
            pimap(
                    "map",
                    folder.resolve("Copy.xml"),
                    files.input(),
                    "--set",
                    "limit.message-bytes=50")
                .err())
        .contains("limit.message-bytes");
  }

  @Test
  void jsonPastTheLimitsIsRefusedInASmallHeap() throws Exception {
    files.write("any.json", "{\"properties\": {\"id\": {\"type\": \"string\"}}}");
    Path mapping =
        files.write(
            "Json.xml",
            """
            <mapping xmlns="urn:pimap:1">
              <source schema="any.json" root="root"/><target schema="orders.xsd" root="Order"/>
              <node name="Order"><field name="Id" value="/root/id"/></node>
            </mapping>
            """);
    List<Path> inputs =
        List.of(
            files.write("deep.json", "{\"a\": " + "[".repeat(200_000)),
            files.write("long.json", "{\"id\": \"" + "x".repeat(70 << 20) + "\"}"));

    assertThat(mapInSmallHeap(mapping, inputs))
        .containsSubsequence("deep.json", "limit.depth", "long.json", "limit.value-bytes");
  }

  @Test
  void aSchemaOfIdocSizeLoadsWithEveryFieldInReach() throws IOException {
    String fields =
        IntStream.range(0, 60)
            .mapToObj(
                "<element name='F%d' minOccurs='0'><simpleType><restriction base='string'><maxLength value='35'/></restriction></simpleType></element>"
                    ::formatted)
            .collect(Collectors.joining());
    String segments =
        IntStream.range(0, 200)
            .mapToObj(i ->
                "<element name='S%d' minOccurs='0' maxOccurs='999999'><complexType><sequence>%s</sequence></complexType></element>"
                    .formatted(i, fields))
            .collect(Collectors.joining("\n"));
    files.write(
        "idoc.xsd",
        "<schema xmlns='http://www.w3.org/2001/XMLSchema'><element name='IDOC'><complexType><sequence>"
            + segments
            + "</sequence></complexType></element></schema>");
    Path mapping =
        files.write(
            "Idoc.xml",
            """
            <mapping xmlns="urn:pimap:1">
              <source schema="idoc.xsd" root="IDOC"/><target schema="idoc.xsd" root="IDOC"/>
              <node name="IDOC" each="/IDOC" copy="same-names"/>
            </mapping>
            """);
    String idoc =
        "<IDOC><S0><F0>a</F0></S0><S199><F59>y</F59></S199><S199><F59>z</F59></S199></IDOC>";

    assertThat(pimap("map", mapping, files.write("idoc.xml", idoc), "--validate").out())
        .contains(idoc);
  }

  private static String mapInSmallHeap(Path mapping, List<Path> inputs)
      throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx256m",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "map",
                mapping.toString()));
    inputs.forEach(input -> command.add(input.toString()));
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(printed).isEqualTo(1);
    return printed;
  }

  @Test
  void joinKeepsToTheLimitThatIsSet(@TempDir Path own) throws IOException {
    var others = new MappingFiles(own);
    Path mapping = others.mapping("", "<field name='Id' value='join((Id, Id))'/>");
    Path input = others.write("in.xml", PLAIN.replace("Müller", "x".repeat(6_000)));

    assertThat(pimap("map", mapping, input, "--set", "limit.value-bytes=10000").err())
        .contains("in join", "limit.value-bytes");
  }
}
