package pimap.flow.step;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pimap.flow.message.Body;
import pimap.flow.message.Message;
import pimap.flow.testing.FlowTester;

class ConvertTest extends StepTest {
  private static final String NESTED =
      """
      <layout xmlns="urn:pimap:1" root="File">
        <record name="Order">
          <column name="kind" length="1" key="H" omit="true"/><column name="id" length="3"/>
          <record name="Item" occurs="1..unbounded">
            <column name="kind" length="1" key="L" omit="true"/>
            <column name="qty" length="4" align="right" pad="0"/>
            <record name="Note" separator=";"><column name="kind" key="N" omit="true"/><column name="text"/></record>
          </record>
        </record>
        <record name="End" occurs="1"><column name="kind" length="1" key="T"/></record>
      </layout>
      """;

  @Test
  void csvForProgramsComesBackExactly() throws IOException {
    String xml = "<rows><row><a>=1+1</a><b> x\"y,\nz</b></row><row><a>007</a><b></b></row></rows>";

    assertThat(reply("<convert to='csv' for='programs'/>", xml))
        .isEqualTo("a,b\n=1+1,\" x\"\"y,\nz\"\n007,\n");
    assertThat(bare(reply("<convert to='csv' for='programs'/><convert from='csv'/>", xml)))
        .isEqualTo(xml);
  }

  @Test
  void csvForPeopleRunsNoFormula() throws IOException {
    String xml = "<r><p id='@x'><a>=1+1</a><n>-1.5</n></p><p><at><city> +a;b</city></at></p></r>";

    assertThat(reply("<convert to='csv' for='people'/>", xml))
        .isEqualTo("\uFEFFid,a,n,at.city\r\n'@x,'=1+1,-1.5,\r\n,,,\"' +a;b\"\r\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          to='csv'                                    | <r/>                        | say who reads the CSV
          to='json' skip='1'                          | <r/>                        | skip has no meaning
          to='csv' for='programs'                     | <r><p><a/><a/></p></r>      | a occurs twice in one row
          to='csv' for='people' encoding='ISO-8859-1' | <r><p><a>€</a></p></r>      | has no character €
          from='csv'                                  | a,b~1,2~3                   | body:3: the row has 1 values
          from='csv' columns='a,c'                    | a,b~1,2                     | body:1: the header has no column c
          from='json' root='r'                        | {"a":1~"b":2}               | body:2:
          from='json'                                 | {"a":[1,2]}                 | exactly one member
          to='json'                                   | <r>a<b/></r>                | both text and elements
          """)
  void namesTheCause(String attributes, String body, String error) {
    assertThatThrownBy(() -> reply("<convert " + attributes + "/>", body.replace('~', '\n')))
        .hasMessageContaining(error);
  }

  @Test
  void jsonComesBackFromXml() throws IOException {
    String json =
        "{\"r\":{\"@id\":\"1\",\"one\":[{\"a\":\"<ü>\"}],\"two\":[\"\",{\"@u\":\"x\",\"$\":\"y\"}],\"z\":\"1\"}}";

    assertThat(reply("<convert from='json'/><convert to='json' arrays='//one'/>", json))
        .isEqualTo(json);
    assertThat(bare(reply("<convert from='json' root='r'/>", "[{\"1 a\":1e3},null]")))
        .isEqualTo("<r><item><_1_a>1e3</_1_a></item><item/></r>");
  }

  @Test
  void flatRecordsNestAndComeBack() throws IOException {
    Files.writeString(project.resolve("l.xml"), NESTED);
    String text = "H😀A \nL0000\nL-012\nN;\"a;\nb\"\nHBBB\nL0100\nT\n";
    String read = "<convert from='flat' layout='../l.xml'/>";

    assertThat(bare(reply(read, "\uFEFF" + text.replace("A \n", "A\r\n\r\n"))))
        .isEqualTo(
            "<File><Order><id>😀A</id><Item><qty>0</qty></Item><Item><qty>-12</qty><Note><text>a;\nb</text></Note></Item></Order>"
                + "<Order><id>BBB</id><Item><qty>100</qty></Item></Order><End><kind>T</kind></End></File>");
    assertThat(reply(read + "<convert to='flat' layout='../l.xml'/>", text)).isEqualTo(text);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          from | HAAA~L0001                                | body:2: File lacks its End; the file ends here
          from | HAAA~HBBB                                 | body:2: Order lacks its Item
          from | HAAA~L001~T                               | body:2: the line ends within qty
          from | HAAAA                                     | body:1: Order ends with id, but the line goes on
          from | Report~T                                  | body:1: the line has the key of no record (H, L, N, T)
          from | T~L0001                                   | body:2: Item cannot stand here
          to   | <File><Order><id>ABCD</id></Order></File> | id of Order is "ABCD", which is 4 long
          to   | <File><Order><di>A</di></Order></File>    | Order has no column di; did you mean id?
          """)
  void aFlatFileThatDoesNotFitNamesLineAndCause(String way, String body, String error)
      throws IOException {
    Files.writeString(project.resolve("l.xml"), NESTED);

    assertThatThrownBy(
            () -> reply("<convert " + way + "='flat' layout='../l.xml'/>", body.replace('~', '\n')))
        .hasMessageContaining(error);
  }

  @Test
  void lengthsCanCountBytesAndLinesNeedNoEnd() throws IOException {
    String layout =
        "<layout xmlns='urn:pimap:1' root='F' %s><record name='R' too-long='cut'><column name='a' length='3'/><column name='b' length='1'/></record></layout>";
    Files.writeString(project.resolve("bytes.xml"), layout.formatted("unit='bytes'"));
    Files.writeString(project.resolve("block.xml"), layout.formatted("line-end='none'"));

    assertThat(
            reply(
                "<convert from='flat' layout='../block.xml'/><convert to='flat' layout='../bytes.xml'/>",
                "äöü1abc2"))
        .isEqualTo("ä 1\nabc2\n");
  }

  @Test
  void unzipsAnEntryThatIsStoredWithItsSizeBehindIt() throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var zip = new java.util.zip.ZipOutputStream(bytes)) {
      var checksum = new java.util.zip.CRC32();
      checksum.update("text".getBytes(UTF_8));
      var entry = new java.util.zip.ZipEntry("a.txt");
      entry.setMethod(java.util.zip.ZipEntry.STORED);
      entry.setSize(4);
      entry.setCrc(checksum.getValue());
      zip.putNextEntry(entry);
      zip.write("text".getBytes(UTF_8));
    }
    byte[] archive = bytes.toByteArray();
    // As a program writes it that cannot go back: a flag, and zeros for the checksum and the sizes.
    archive[6] |= 8;
    Arrays.fill(archive, 14, 26, (byte) 0);
    FlowTester flows = flow("<decode from='zip'/>");

    assertThat(flows.call("test", new Message(Body.of(archive))).body().text()).isEqualTo("text");
    archive[new String(archive, StandardCharsets.ISO_8859_1).indexOf("text")] = 'n';
    assertThatThrownBy(() -> flows.call("test", new Message(Body.of(archive))))
        .hasMessageContaining("wrong checksum");
  }
}
