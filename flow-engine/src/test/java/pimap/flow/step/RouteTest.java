package pimap.flow.step;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pimap.flow.message.Body;
import pimap.flow.message.Message;
import pimap.flow.spi.Arrival;
import pimap.flow.testing.FlowTester;

class RouteTest extends StepTest {
  private static final String YES_OR_NO =
      "<route><when %s=\"%s\"><body>true</body></when><otherwise><body>false</body></otherwise></route>";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          test  | ${header.n} < 10                               | true
          test  | ${header.n} = 9.0                              | true
          test  | ${header.n} = '09'                             | false
          test  | ${header.none} = null                          | true
          test  | ${header.none} = ''                            | false
          test  | ${header.none} != 'a'                          | true
          test  | ${header.name} contains '''B'                  | true
          test  | ${header.name} not regex 'O.{3,}'              | false
          test  | ${header.n} in '8, 9'                          | true
          test  | ${header.n} = 1 or (${header.n} > 2 and true)  | true
          xpath | /r/p = 'b'                                     | true
          xpath | /r/p != 'a'                                    | true
          xpath | //p/@n >= 10                                   | true
          xpath | //p/@n > 10                                    | false
          xpath | /r/q                                           | false
          xpath | /r/p[1]/@n < ${header.ten}                     | true
          xpath | /r/o = '${header.name}'                        | true
          xpath | count(//p[@n = $n]) = 1                        | true
          """)
  void answersAsTheConditionSays(String kind, String condition, String answer) throws IOException {
    var message =
        new Message(Body.of("<r xmlns='urn:r'><p n='9'>a</p><p n='10'>b</p><o>O'Brien\"]</o></r>"));
    message.headers().putAll(Map.of("n", "9", "ten", "10", "name", "O'Brien\"]"));

    FlowTester flows = flow(YES_OR_NO.formatted(kind, condition.replace("<", "&lt;")));

    assertThat(flows.call("test", message).body().text()).isEqualTo(answer);
  }

  @Test
  void aPathWithoutATreeAgreesWithSaxon() throws IOException {
    List<String> paths =
        List.of(
            "//a", "/r/a/b", "//a/@n", "/r//b = '1'", "//b != '1'", "//b &gt; 1", "//*/@n &lt;= 0");
    String steps =
        paths.stream()
            .map(
                "<route><when xpath=\"%s\"><fail xpath=\"not(%<s)\"/></when><otherwise><fail xpath=\"(%<s)\"/></otherwise></route>"
                    ::formatted)
            .collect(Collectors.joining());
    FlowTester flows = flow(steps);
    var random = new Random(3);

    for (int i = 0; i < 100; i++) {
      String xml = "<r>" + anyElement(random, 0) + anyElement(random, 0) + "</r>";
      assertThat(flows.call(xml).body().text()).isEqualTo(xml);
    }
  }

  private static String anyElement(Random random, int depth) {
    String content =
        depth < 2 && random.nextBoolean()
            ? anyElement(random, depth + 1)
            : List.of("1", "2", " 1", "-0").get(random.nextInt(4));
    return "<%s%s>%s</%1$s>"
        .formatted(
            random.nextBoolean() ? "a" : "b",
            random.nextBoolean() ? " n='" + random.nextInt(2) + "'" : "",
            content);
  }

  @Test
  void logsEachConditionWithItsValuesButNoSecret() throws IOException {
    FlowTester flows =
        flow("<route><when test=\"${header.plant} = 'P1' and ${header.apiKey} != ''\"/></route>");
    var message = new Message(Body.EMPTY);
    message.headers().putAll(Map.of("plant", "P2", "apiKey", "s3cret"));

    String id = flows.send("test", new Arrival(message));

    assertThat(log(flows, id))
        .contains(
            "${header.plant} = 'P1' and ${header.apiKey} != '' is false, with ${header.plant} = \"P2\", ${header.apiKey} hidden");
    assertThat(flows.errors()).singleElement().asString().contains("no <when> holds");
  }

  @Test
  void allRoutesThatHoldGetACopy() throws IOException {
    String steps =
        "<route all='true'><when test='true'><body>${body}1</body></when><when test='false'/><when test='true'/></route>";

    assertThat(delivered(steps + "<to><memory/></to>", "x")).containsExactly("x1", "x");
  }

  @Test
  void aCallerGetsTheLastOfSeveralCopies() throws IOException {
    String steps =
        "<route all='true'><when test='true'><body>${body}1</body></when><when test='true'><body>${body}2</body></when></route>";

    assertThat(reply(steps, "x")).isEqualTo("x2");
  }

  @Test
  void anEmptyGatherCanBeAskedWhetherAnythingIsLeft() throws IOException {
    for (String gather : List.of("combine", "concatenate")) {
      String steps =
          "<split xpath='//p' gather='"
              + gather
              + "'><drop/></split>"
              + YES_OR_NO.formatted("xpath", "count(//p) > 0");

      assertThat(reply(steps, "<r><p/></r>")).isEqualTo("false");
    }
  }

  @Test
  void aLoopRunsASubflowWhileItsConditionHolds() throws IOException {
    String steps =
        """
        <loop test='${property.CamelLoopIndex} &lt; 2' max='%d'><run subflow='add'/></loop>
        <subflow name='add'><body>${body}${property.CamelLoopIndex}</body></subflow>
        """;

    assertThat(reply(steps.formatted(3), "x")).isEqualTo("x012");
    assertThatThrownBy(() -> reply(steps.formatted(2), "x"))
        .hasMessageContaining("still holds after max=2 passes");
  }

  @Test
  void aFailureCarriesItsStatusAndBodyToTheHandler() throws IOException {
    String steps =
        """
        <fail message='no ${body}' status='422' with-body='true'/>
        <on-error handled='true'><body>${exception.status} ${exception.message} ${exception.body}</body></on-error>
        """;

    assertThat(reply(steps, "x")).isEqualTo("422 no x x");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          ${body} contians 'a'        | did you mean contains?
          true and true or false      | use parentheses
          ${body} = abc               | write text in quotes
          ${body} regex '('           | the regular expression is wrong
          ${body} = 'a                | a quote is not closed
          """)
  void refusesAWrongTestOnLoading(String test, String error) {
    assertThatThrownBy(() -> flow(YES_OR_NO.formatted("test", test)))
        .hasMessageContainingAll("test.xml:3", error);
  }

  @Test
  void aNameCanBeMadeOfValuesWhichAreNeverEvaluated() throws IOException {
    String steps =
        """
        <set property='n' value='${body}'/><set header='region1' constant='EU'/><set property='rate_EU' constant='19'/>
        <body><a/></body>
        <drop test="${property.rate_${header.region${property.n}}} = '7'"/>
        <filter xpath="'${header.region${property.n}}'" as='text'/>
        <body value='{${body} ${property.rate_${header.region${property.n}}}}' type='text'/>
        """;

    assertThat(reply(steps, "1")).isEqualTo("{EU 19}");
    assertThat(
            reply(
                "<set header='a' constant='x'/><body value='[${header.${body}}]' type='text'/>",
                "a.length()"))
        .isEqualTo("[]");
    assertThatThrownBy(() -> flow("<body value='${date:now:${body}}'/>"))
        .hasMessageContaining("only the name of a header or property");
  }
}
