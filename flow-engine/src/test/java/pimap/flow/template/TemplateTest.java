package pimap.flow.template;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pimap.flow.message.Body;
import pimap.flow.message.Fault;
import pimap.flow.message.Message;
import pimap.flow.message.Scope;
import pimap.mapping.problem.DataException;
import pimap.mapping.problem.DescriptorException;
import pimap.mapping.problem.Location;

class TemplateTest {
  private static final Location HERE = new Location("flow.xml", 7);

  private record Fixed(
      Message message,
      String messageId,
      String flowName,
      ZonedDateTime now,
      Optional<Throwable> error)
      implements Scope {
    @Override
    public long counter(String name) {
      return 42;
    }
  }

  private static Scope holding(String value) {
    var message = new Message(Body.of(value));
    message.headers().put("V", value);
    message.headers().put("CamelFileName", "in/a.b.xml");
    message.properties().put("a.b", List.of(1, 2));
    message.dynamic().put("urn:x", "Key", "k");
    var fault = new Fault(Fault.Kind.REFUSED, "no", 409, Body.of("why"));
    return new Fixed(
        message,
        "id",
        "flow",
        ZonedDateTime.parse("2030-03-04T00:06:07+01:00[Europe/Berlin]"),
        Optional.of(fault));
  }

  private static String render(String text, Escape escape, String value) throws IOException {
    return Template.parse(text, escape, HERE).render(holding(value));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ${header.v}-${header.none}-${body}                  | a,B--a,B
          ${property.a.b[1]} ${property.a.b.size()}           | 2 2
          ${header.v.split(',')[1].toLowerCase()}             | b
          ${dynamic.[urn:x]Key}                               | k
          ${counter:n:0000} ${counter:n}                      | 0042 42
          ${date:now:yyyyMMdd HH:mm} ${date:yyyy}             | 20300304 00:06 2030
          ${date:now-1d2h:dd HH}                              | 02 22
          ${date-with-timezone:now:UTC:dd HH:mm}              | 03 23:06
          ${file:onlyname} ${file:name.noext} ${file:ext}     | a.b.xml in/a.b xml
          ${exception.message} ${exception.status} ${exception.body} | no 409 why
          $${body} costs $5                                   | ${body} costs $5
          """)
  void reads(String text, String expected) throws IOException {
    assertThat(render(text, Escape.NONE, "a,B")).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          XML          | O&apos;Brien &amp; &lt;Sons&gt;&#10;&quot;${id}
          JSON         | O'Brien & <Sons>\\n\\"${id}
          URL          | O%27Brien%20%26%20%3CSons%3E%0A%22%24%7Bid%7D
          ODATA_IN_URL | O%27%27Brien%20%26%20%3CSons%3E%0A%22%24%7Bid%7D
          HEADER       | O'Brien & <Sons> "${id}
          """)
  void keepsAValueText(Escape escape, String expected) throws IOException {
    String value = "O'Brien & <Sons>\n\"${id}";
    assertThat(render("${header.v}", escape, value)).isEqualTo(expected);
    assertThat(Template.parse("${body}", escape, HERE).renderBody(holding(value)).text())
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "FILE_NAME, ../x",
    "FILE_NAME, a\\b",
    "FOLDER, a/../../b",
    "URL, ..",
    "XML, a\u0001b"
  })
  void refusesWhatCannotBeMadeSafe(Escape escape, String value) {
    assertThatThrownBy(() -> render("${header.v}", escape, value))
        .isInstanceOf(DataException.class)
        .hasMessageStartingWith("flow.xml:7: ${header.v} is \"");
  }

  @Test
  void aDotInAFolderStartsNoExtension() throws IOException {
    Scope scope = holding("");
    scope.message().headers().put("CamelFileName", "v1.2/orders");

    assertThat(Template.parse("${file:name.noext}[${file:ext}]", Escape.NONE, HERE).render(scope))
        .isEqualTo("v1.2/orders[]");
  }

  @Test
  void aFileNameNeedsItsValuesAndAllowsNoRawOnes() {
    assertThatThrownBy(() -> render("PO_${dynamic.FileName}", Escape.FILE_NAME, ""))
        .hasMessage("flow.xml:7: ${dynamic.FileName} is not set");
    assertThatThrownBy(() -> render("${raw:body}", Escape.FILE_NAME, ""))
        .isInstanceOf(DescriptorException.class);
  }

  @Test
  void reportsEveryMistakeWithTheNearestName() {
    assertThatThrownBy(() -> render("${haeder.id} ${header.x.getClass()}", Escape.NONE, ""))
        .hasMessageContaining("did you mean header.id?")
        .hasMessageContaining("calls getClass");
  }

  @Test
  void streamsALargeBodyWithoutBreakingACharacter() throws IOException {
    String large = "😀<ü".repeat(200_000);

    Body rendered =
        Template.parse("<a>${body}</a>${raw:header.CamelFileName}", Escape.XML, HERE)
            .renderBody(holding(large));

    assertThat(rendered.text().equals("<a>" + large.replace("<", "&lt;") + "</a>in/a.b.xml"))
        .isTrue();
  }
}
