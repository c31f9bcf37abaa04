package pimap.mapping.cases;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.format.ResolverStyle;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pimap.mapping.Mapping;
import pimap.mapping.problem.DataException;

/// Values of every length and place, since short ones are read and written by the word.
class ShortValuesTest {
  @TempDir Path folder;
  private final Random random = new Random(7);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "v",
        "thirteenChars",
        "fourteenLetter",
        "fifteenLettered",
        "aNameThatIsLongerThanTwoWords"
      })
  void copiesAnyText(String name) throws IOException {
    String document =
        rows(
            name,
            Stream.generate(() ->
                    text(
                        "a", "b", " ", "=", "?", "%", "'", "\n", "&amp;", "&lt;", "&gt;", "&#13;",
                        "é", "ﬁ", "😀"))
                .limit(5_000)
                .toList());

    assertThat(mapping(name, "string", "value='/r/" + name + "'").map(document)).endsWith(document);
  }

  @Test
  void takesJustTheNumbersThatAreOnes() throws IOException {
    Mapping mapping = mapping("v", "decimal", "value='/r/v'");
    for (int i = 0; i < 3_000; i++) {
      String text =
          text("0", "1", "5", "7", "9", "9", "0", "3", "4", "8", "2", "6", ".", "-", "/", ":", "¹");
      String document = rows("v", List.of("1", text, "2"));
      if (text.matches("-?(\\d+\\.?\\d*|\\.\\d+)")) {
        assertThat(mapping.map(document)).endsWith(document);
      } else {
        assertThatThrownBy(() -> mapping.map(document), text).hasMessageContaining("not a number");
      }
    }
  }

  @Test
  void rearrangesJustTheDatesThatExist() throws IOException {
    Mapping mapping =
        mapping("v", "string", "value=\"dateTrans(., 'yyyy-MM-dd', 'dd.MM.yyyy')\" each='/r/v'");
    var strict = DateTimeFormatter.ISO_LOCAL_DATE.withResolverStyle(ResolverStyle.STRICT);
    for (int i = 0; i < 2_000; i++) {
      var date = new StringBuilder(LocalDate.ofEpochDay(random.nextInt(30_000)).toString());
      date.setCharAt(random.nextInt(1, date.length() - 1), "0123/:x".charAt(random.nextInt(7)));
      String document = rows("v", List.of(date.toString()));
      try {
        String expected =
            LocalDate.parse(date, strict).format(DateTimeFormatter.ofPattern("dd.MM.yyyy"));
        assertThat(mapping.map(document)).endsWith(rows("v", List.of(expected)));
      } catch (DateTimeParseException _) {
        assertThatThrownBy(() -> mapping.map(document), date.toString())
            .hasMessageContaining("not a date");
      }
    }
  }

  @Test
  void sortsContextsOfAnyLength() throws IOException {
    Mapping mapping = mapping("v", "string", "queue='sortByKey(/r/v, /r/v)'");
    for (int count = 1; count < 60; count++) {
      List<String> values = Stream.generate(() -> text("a", "b", "c")).limit(count).toList();

      assertThat(mapping.map(rows("v", values)))
          .endsWith(rows("v", values.stream().sorted().toList()));
    }
  }

  @Test
  void refusesADocumentThatIsCutOffAnywhere() throws IOException {
    Mapping mapping = mapping("v", "string", "value='/r/v'");
    String document = "<r><v>a</v><other><x>b</x><y/> </other><v>c</v></r>";

    IntStream.range(0, document.length())
        .forEach(length ->
            assertThatThrownBy(() -> mapping.map(document.substring(0, length)))
                .isInstanceOf(DataException.class)
                .hasMessageContaining("not well-formed XML"));
  }

  private String text(String... pieces) {
    return random
        .ints(random.nextInt(1, 20), 0, pieces.length)
        .mapToObj(i -> pieces[i])
        .collect(Collectors.joining());
  }

  private static String rows(String name, List<String> values) {
    return values.stream()
        .map(value -> "<%s>%s</%1$s>".formatted(name, value))
        .collect(Collectors.joining("", "<r>", "</r>"));
  }

  private Mapping mapping(String name, String type, String rule) throws IOException {
    Files.writeString(
        folder.resolve("r.xsd"),
        """
        <xs:schema xmlns:xs="http://www.w3.org/2001/XMLSchema"><xs:element name="r"><xs:complexType>
          <xs:sequence><xs:element name="%s" type="xs:%s" maxOccurs="unbounded"/></xs:sequence>
        </xs:complexType></xs:element></xs:schema>
        """
            .formatted(name, type));
    return Mapping.load(
        Files.writeString(
            folder.resolve("mapping.xml"),
            """
            <mapping xmlns="urn:pimap:1">
              <source schema="r.xsd" root="r"/>
              <target schema="r.xsd" root="r"/>
              <node name="r"><field name="%s" %s/></node>
            </mapping>
            """
                .formatted(name, rule)));
  }
}
