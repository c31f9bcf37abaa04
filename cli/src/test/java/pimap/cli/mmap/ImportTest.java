package pimap.cli.mmap;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static pimap.cli.mmap.Mmap.INPUT;
import static pimap.cli.mmap.Mmap.KEY;
import static pimap.cli.mmap.Mmap.SCHEMA;
import static pimap.cli.mmap.Mmap.call;
import static pimap.cli.mmap.Mmap.function;
import static pimap.cli.mmap.Mmap.javaFunction;
import static pimap.cli.mmap.Mmap.ofField;
import static pimap.cli.mmap.Mmap.zip;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pimap.cli.Invocation;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/// `pimap import` on mappings.
class ImportTest {
  @TempDir Path folder;

  @Test
  void aNestedPackageGivesTheSameProjectEachTime() throws IOException {
    byte[] artifact = zip(ofField(function("toUpperCase", KEY)).files());
    Path download =
        Files.write(
            folder.resolve("download.zip"),
            zip(
                Map.of(
                    "Package.zip",
                    zip(Map.of("0123456789abcdef0123456789abcdef_content", artifact)))));

    JsonNode report = imported(download, "first");
    imported(download, "second");

    assertThat(report.path("status").asString()).isEqualTo("ready");
    assertThat(contentOf(folder.resolve("second"))).isEqualTo(contentOf(folder.resolve("first")));
    assertThat(folder.resolve("first").resolve(report.path("output").asString()))
        .content()
        .contains("<field name=\"A\" queue=\"toUpperCase(/In/Group/Key)\"/>");
    assertThat(mapped(report, "first")).contains("<A>B</A>");
  }

  @Test
  void theReportSaysWhatIsMissing() throws IOException {
    Mmap scripted =
        ofField(call("script", "padded", KEY)).withGroovy("").without("script/Own.groovy");
    Mmap translating = translatingKey(0);

    assertThat(imported(scripted.writeTo(folder.resolve("a")), "out-a").toString())
        .contains("blocked", "Own.groovy", "padded");
    assertThat(
            imported(ofField(KEY).without("xsd/Data.xsd").writeTo(folder.resolve("b")), "out-b")
                .toString())
        .contains("blocked", "the schema Data.xsd");
    assertThat(imported(translating.writeTo(folder.resolve("c")), "out-c").toString())
        .contains("needs-settings", "ERP/Key to Shop/Code");
    assertThat(folder.resolve("out-c/import-report.html"))
        .content()
        .contains("ERP/Key to Shop/Code");
  }

  @Test
  void importingRunsNoImportedCode() throws IOException {
    Path mark = folder.resolve("has-run");
    String java =
        "<globals><javaText>static { new File(\"%s\").mkdir(); }</javaText></globals>"
                .formatted(mark)
            + javaFunction("f1", 0, "return key;", "0 String key");
    String groovy =
        "@groovy.transform.Field static made = new File('%s').mkdir()\ndef String same(String key) { key }"
            .formatted(mark);
    Mmap mapping =
        ofField(call("script", "same", call("usernamespace", "f1", KEY)))
            .withJava(java)
            .withGroovy(groovy);

    JsonNode report = imported(mapping.writeTo(folder.resolve("export")), "out");

    assertThat(mark).doesNotExist();
    assertThat(mapped(report, "out")).contains("<A>a</A>");
    assertThat(mark).exists();
  }

  @Test
  void namesInAnArchiveCannotLeaveTheFolder() throws IOException {
    Map<String, byte[]> files = new TreeMap<>();
    ofField(KEY).files().forEach((name, bytes) -> files.put("../../" + name, bytes));
    files.put("../../META-INF/MANIFEST.MF", "Bundle-SymbolicName: ../../away\n".getBytes(UTF_8));

    imported(Files.write(folder.resolve("export.zip"), zip(files)), "deep/er/out");

    assertThat(contentOf(folder).keySet())
        .allMatch(name -> name.equals("export.zip") || name.startsWith("deep/er/out/"));
  }

  @Test
  void aChangedFileIsReplacedOnlyWhenAsked() throws IOException {
    Path export = ofField(KEY).writeTo(folder.resolve("export"));
    Path descriptor =
        folder.resolve("out").resolve(imported(export, "out").path("output").asString());
    Files.writeString(descriptor, "mine");

    assertThat(Invocation.pimap("import", export, "--out", folder.resolve("out")).err())
        .contains("--overwrite");
    assertThat(descriptor).hasContent("mine");
  }

  @Test
  void aTransportFileIsReadAcrossItsChecksums() throws IOException {
    String definition =
        """
        <xiObj><idInfo><key typeID='ifmextdef'><elem>Data</elem><elem>urn:own</elem></key></idInfo><content><Definition>%s</Definition></content></xiObj>
        """
            .formatted(SCHEMA);
    String mapping =
        ofField(KEY)
            .packed()
            .document(
                "<key typeID='ifmextmes'><elem>Data</elem><elem>urn:own</elem><elem>%s</elem></key>");
    var content = new ByteArrayOutputStream();
    content.write(new byte[(1 << 20) - 100]);
    var catalog = new StringBuilder("<catalog>");
    for (String object : List.of(mapping, definition)) {
      catalog.append(
          "<segment type='modelElement' offset='%d' length='%d'/>"
              .formatted(content.size(), object.length()));
      content.write(eightBytes(object.length()));
      content.write(object.getBytes(UTF_8));
    }
    int start = content.size();
    content.write(eightBytes(catalog.length()));
    content.write((catalog + "</catalog>").getBytes(UTF_8));
    content.write(eightBytes(start));
    byte[] transport =
        ByteBuffer.allocate(content.size() + Long.BYTES)
            .put(content.toByteArray(), 0, 1 << 20)
            .putLong(-1)
            .put(content.toByteArray(), 1 << 20, content.size() - (1 << 20))
            .array();

    JsonNode report =
        imported(Files.write(folder.resolve("Own.tpz"), zip(Map.of("Own.tpt", transport))), "out");

    assertThat(mapped(report, "out")).contains("<A>c</A>");
  }

  @Test
  void anOperationMappingRunsItsProgramsInOrder() throws IOException {
    String link =
        "<lnkRole kpos='%d' role='REQUEST_TRAFO'><lnk><key typeID='%s'><elem>%s</elem><elem>src/main/resources/mapping</elem></key></lnk></lnkRole>";
    Path export =
        ofField(KEY)
            .with(
                "mapping/Both.opmap",
                "<xiObj><generic><lnks>%s%s</lnks></generic><content><Mapping/></content></xiObj>"
                    .formatted(
                        link.formatted(1, "XSL", "Count"), link.formatted(0, "XI_TRAFO", "Own")))
            .with(
                "mapping/Count.xsl",
                "<Rows xsl:version='2.0' xmlns:xsl='http://www.w3.org/1999/XSL/Transform'><xsl:value-of select='count(/Out/Row)'/></Rows>")
            .writeTo(folder.resolve("export"));

    assertThat(mapped(imported(export.resolveSibling("Both.opmap"), "out"), "out"))
        .contains("<Rows>3</Rows>");
  }

  @Test
  void aValueMappingOfTheSameExportIsUsed() throws IOException {
    Mmap mapping =
        translatingKey(2)
            .with(
                "value_mapping.xml",
                """
                <vm version="2.0"><group id="1">
                  <entry><agency>ERP</agency><schema>Key</schema><value>a</value></entry>
                  <entry><agency>Shop</agency><schema>Code</schema><value>one</value></entry>
                </group></vm>
                """);

    assertThat(mapping.rows(folder)).isEqualTo("A=one|A=b|A=c");
  }

  @Test
  void odataMetadataServesAsASchema() throws IOException {
    Mmap mapping =
        new Mmap(
                Mmap.target("/Out/Item", Mmap.source("/In/Item")),
                Mmap.target("/Out/Item/Id", Mmap.source("/In/Item/Name")))
            .with(
                "edmx/Shop.edmx",
                """
                <Edmx Version="1.0" xmlns="http://schemas.microsoft.com/ado/2007/06/edmx"><DataServices>
                  <Schema Namespace="Shop" xmlns="http://schemas.microsoft.com/ado/2008/09/edm">
                    <EntityType Name="Item"><Property Name="Id" Type="Edm.String"/><Property Name="Name" Type="Edm.String"/></EntityType>
                    <EntityContainer Name="All"><EntitySet Name="In" EntityType="Shop.Item"/><EntitySet Name="Out" EntityType="Shop.Item"/></EntityContainer>
                  </Schema>
                </DataServices></Edmx>
                """);
    Path export =
        Files.writeString(
            mapping.writeTo(folder.resolve("export")),
            mapping.document(
                "<key typeID='edmx'><elem>Shop.edmx</elem><elem>src/main/resources/edmx</elem><elem>%s</elem><elem>Shop</elem></key>"));

    Invocation run =
        Invocation.pimap(
            "map",
            export,
            Files.writeString(
                folder.resolve("input.xml"), "<In><Item><Name>Rake</Name></Item></In>"));

    assertThat(run.out())
        .as(run.err())
        .containsPattern("<Out [^>]*><Item><Id>Rake</Id></Item></Out>");
  }

  /// The first mapping of the report.
  private JsonNode imported(Path export, String out) {
    Invocation run = Invocation.pimap("import", export, "--out", folder.resolve(out), "--json");
    assertThat(run.status()).as(run.err()).isZero();
    return JsonMapper.shared()
        .readTree(run.out())
        .path("artifacts")
        .valueStream()
        .filter(entry -> entry.path("kind").asString().endsWith("mapping"))
        .findFirst()
        .orElseThrow();
  }

  private String mapped(JsonNode report, String out) throws IOException {
    Invocation run =
        Invocation.pimap(
            "map",
            folder.resolve(out).resolve(report.path("output").asString()),
            Files.writeString(folder.resolve("input.xml"), INPUT));
    assertThat(run.status()).as("%s %s", report, run.err()).isZero();
    return run.out();
  }

  private static Map<String, String> contentOf(Path root) throws IOException {
    Map<String, String> content = new TreeMap<>();
    try (Stream<Path> files = Files.walk(root)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        content.put(root.relativize(file).toString(), new String(Files.readAllBytes(file), UTF_8));
      }
    }
    return content;
  }

  private static byte[] eightBytes(long number) {
    return ByteBuffer.allocate(Long.BYTES).putLong(number).array();
  }

  private static Mmap translatingKey(int strategy) {
    return ofField(
        function(
            "valuemap",
            KEY,
            "agency1=ERP",
            "schema1=Key",
            "agency2=Shop",
            "schema2=Code",
            "vmstrategy=" + strategy));
  }
}
