package pimap.cli.iflw;

import static org.assertj.core.api.Assertions.assertThat;
import static pimap.cli.iflw.Iflow.row;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pimap.cli.Invocation;

/// Whether a flow is ready, needs settings or is blocked, and what the user can do about it.
class ReportTest {
  @TempDir Path folder;
  private final Iflow flow = Iflow.called();

  @Test
  void makesSettingsOfParameters() throws IOException {
    flow.file("parameters.prop", "Plant\\ (ERP)=P\\:1 &amp; \\u00e9\nlines=a\\nb\nkind=constant\n");
    flow.main
        .step(
            "set",
            "Enricher",
            "headerTable=" + row("plant", "{{kind}}", "{{Plant (ERP)}}"),
            "wrapContent=${header.plant} {{lines}}")
        .path("start set end");
    Imported imported = flow.importInto(folder);

    assertThat(imported.call("")).isEqualTo("P:1 & é a\nb");
    assertThat(imported.notes())
        .contains("the parameter kind is no setting; the flow is written for \"constant\"");
    try (var flows = imported.open("Plant_ERP=other")) {
      assertThat(flows.call("").body().text()).startsWith("other");
    }
  }

  @Test
  void letsNoParameterSetOneOfPimapsOwnSettings() throws IOException {
    flow.file("parameters.prop", "store.url=jdbc:postgresql://elsewhere.invalid/db\ntime-zone=x\n");
    flow.main
        .step("set", "Enricher", "wrapContent={{store.url}} {{time-zone}}")
        .path("start set end");

    assertThat(flow.importInto(folder).call(""))
        .isEqualTo("jdbc:postgresql://elsewhere.invalid/db x");
  }

  @Test
  void letsNoParameterChangeHowLongMessagesAreKept() throws IOException {
    flow.file("parameters.prop", "retention=0s\n");
    flow.main.step("set", "Enricher", "wrapContent={{retention}}").path("start set end");
    Imported imported = flow.importInto(folder);

    assertThat(imported.settings()).contains("\nretention_2 = 0s\n");
    assertThat(imported.call("")).isEqualTo("0s");
  }

  @ParameterizedTest
  @CsvSource({"oauth, issuer", "tls, certificate", "retention, ids"})
  void letsNoFlowsNameStartOneOfPimapsOwnSettings(String name, String parameter)
      throws IOException {
    flow.file("parameters.prop", parameter + "=x\n");
    flow.main.step("set", "Enricher", "wrapContent={{" + parameter + "}}").path("start set end");

    List<Imported> all =
        Imported.all(
            folder.resolve("project"),
            flow.writeTo(folder.resolve(name)),
            flow.writeTo(folder.resolve("other")));

    assertThat(all.getFirst().settings()).contains("\n" + name + "_." + parameter + " = x\n");
  }

  @Test
  void asksForWhatTheExportLacks() throws IOException {
    flow.file("parameters.prop", "url=https://<host>/orders\nalias=Shop user\n")
        .channel(
            "end",
            "HTTP",
            "httpAddressWithoutQuery={{url}}",
            "httpAddressQuery=client={{client}}",
            "authenticationMethod=Basic",
            "credentialName={{alias}}");
    flow.main
        .step("log", "GroovyScript", "script=log.groovy", "scriptBundleId=Shared")
        .path("start log end");
    Imported imported = flow.importInto(folder);

    assertThat(imported.status()).isEqualTo("needs-settings");
    assertThat(imported.missing())
        .containsExactly(
            "the file scripts/Shared/log.groovy, from the artifact Shared",
            "the setting url, which was \"https://<host>/orders\"",
            "the setting client",
            "the setting credential.Shop_user.user",
            "the setting credential.Shop_user.password");
    assertThat(imported.settings()).contains("\nurl =\n", "\ncredential.Shop_user.password =\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          TarSplitter        | armored=true               | it: the step TarSplitter
          Base64 Encode      | newOption=yes              | it: the option newOption = "yes"
          XmlToJsonConverter | jsonOutputEncoding=UTF-16  | it: the option jsonOutputEncoding = "UTF-16"
          XSLTMapping        | mappingSource=mappingSrcHeader | it: the option mappingSource = "mappingSrcHeader"
          Enricher           | wrapContent=${sysenv.HOME} | it: ${sysenv.HOME} reads nothing that is known
          XmlModifier        | xmlCharacterHandling=shout | it: the option xmlCharacterHandling
          GroovyScript       | script=broken.groovy       | scripts/broken.groovy:1:
          Gather             | messageType=PlainText      | it: a Gather that ends no splitter
          """)
  void blocksWhatItCannotRunAndLeavesAFlowThatDoesNotLoad(String kind, String option, String reason)
      throws IOException {
    flow.file("script/broken.groovy", "import no.such.Library")
        .main
        .step("it", kind, option)
        .path("start it end");
    Imported imported = flow.importInto(folder);

    assertThat(imported.status()).isEqualTo("blocked");
    assertThat(imported.missing()).singleElement().asString().startsWith(reason);
    assertThat(Invocation.pimap("check", imported.project()).status()).isEqualTo(2);
  }

  @Test
  void runsTheLogicOfABlockedFlowWithAFileOfReplies() throws IOException {
    flow.channel("ask", "RFC", "destination=ERP")
        .main
        .step("ask", "ExternalCall")
        .path("start ask A end");
    Imported imported = flow.importInto(folder);
    assertThat(imported.missing()).containsExactly("RFC: the adapter RFC");
    assertThat(Invocation.pimap("check", imported.project()).err()).contains("orders-RFC.txt");

    Files.writeString(
        Files.createDirectory(imported.project().resolve("replies")).resolve("orders-RFC.txt"),
        "stock");

    try (var flows = imported.open()) {
      assertThat(flows.call("").body().text()).isEqualTo("stockA");
    }
  }

  @Test
  void keepsABlockedFlowAndASecondListenerFromStoppingTheOthers() throws IOException {
    flow.main.path("start A end");
    var blocked = new Iflow().channel("start", "Kafka");
    blocked.main.path("start end");
    List<Imported> all =
        Imported.all(
            folder.resolve("project"),
            flow.writeTo(folder.resolve("a")),
            flow.writeTo(folder.resolve("b")),
            blocked.writeTo(folder.resolve("c")));

    assertThat(all)
        .extracting(Imported::status)
        .containsExactly("ready", "needs-settings", "blocked");
    assertThat(all.getLast().descriptor()).isEqualTo(folder.resolve("project/blocked/c.xml"));
    try (var flows = all.getFirst().open("b.ProcessDirect_address=/other")) {
      assertThat(flows.call("").body().text()).isEqualTo("A");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "<definitions>",
        "<html/>",
        "<definitions><process><startEvent id='a'/></process></definitions>"
      })
  void reportsAFileThatIsNoFlow(String text) throws IOException {
    Path file = Files.writeString(folder.resolve("broken.iflw"), text);

    assertThat(Imported.all(folder.resolve("project"), file))
        .singleElement()
        .extracting(Imported::status)
        .isEqualTo("blocked");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void readsAnExportWhoseSizesOrDirectoryAreMissing(boolean lacksDirectory) throws IOException {
    flow.main.path("start A end");
    String name = "src/main/resources/scenarioflows/integrationflow/flow.iflw";
    byte[] content = Files.readAllBytes(flow.writeTo(folder.resolve("plain")).resolve(name));
    var checksum = new java.util.zip.CRC32();
    checksum.update(content);
    var entry = new ZipEntry(name);
    entry.setMethod(ZipEntry.STORED);
    entry.setSize(content.length);
    entry.setCrc(checksum.getValue());
    var bytes = new ByteArrayOutputStream();
    try (var zip = new ZipOutputStream(bytes)) {
      zip.putNextEntry(entry);
      zip.write(content);
    }
    byte[] archive = bytes.toByteArray();
    if (lacksDirectory) {
      archive =
          Arrays.copyOf(
              archive, new String(archive, StandardCharsets.ISO_8859_1).indexOf("PK\1\2"));
    } else {
      // The flag that says that the sizes follow the data.
      archive[6] |= 8;
      Arrays.fill(archive, 14, 26, (byte) 0);
    }

    Imported imported =
        Imported.all(folder.resolve("project"), Files.write(folder.resolve("orders.zip"), archive))
            .getFirst();

    assertThat(imported.call("")).isEqualTo("A");
  }
}
