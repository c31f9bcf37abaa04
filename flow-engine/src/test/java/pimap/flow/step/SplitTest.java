package pimap.flow.step;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;
import org.xmlunit.assertj3.XmlAssert;
import pimap.flow.message.Body;
import pimap.flow.message.Message;
import pimap.flow.spi.Arrival;
import pimap.flow.spi.Status;
import pimap.flow.testing.FlowTester;

class SplitTest extends StepTest {
  private static final String SEND = "<to><memory/></to>";

  @Test
  void aPartKeepsWhatFollowsItAndNoOtherBranch() throws IOException {
    String staff =
        "<staff><at>1</at><e id='a'><job>1</job><job>2</job><pay>9</pay></e><e id='b'><job>3</job></e><end/></staff>";

    assertThat(delivered("<split xpath='//job'>" + SEND + "</split>", staff))
        .containsExactly(
            "<staff><at>1</at><e id=\"a\"><job>1</job><pay>9</pay></e><end/></staff>",
            "<staff><at>1</at><e id=\"a\"><job>2</job><pay>9</pay></e><end/></staff>",
            "<staff><at>1</at><e id=\"b\"><job>3</job></e><end/></staff>");
  }

  @Test
  void keepingEverythingAgreesWithPruningATree() throws Exception {
    FlowTester flows =
        flow(
            "<split xpath='//p' group='${header.n}'><call reply='ignore'><memory/></call></split>");
    var random = new Random(7);
    for (int round = 0; round < 60; round++) {
      String xml = "<r xmlns:q='urn:q'>" + anyContent(random, 0) + anyContent(random, 0) + "</r>";
      int group = 1 + random.nextInt(3);
      var message = new Message(Body.of(xml));
      message.headers().put("n", group);
      int before = flows.mailbox().messages().size();

      flows.call("test", message);

      List<String> parts = flows.mailbox().bodies().stream().skip(before).toList();
      assertThat(parts)
          .as(xml)
          .hasSize(Math.ceilDiv(parse(xml).getElementsByTagName("p").getLength(), group));
      for (int i = 0; i < parts.size(); i++) {
        XmlAssert.assertThat(parts.get(i))
            .as(xml)
            .and(pruned(xml, i * group, group))
            .areIdentical();
      }
    }
  }

  private static String anyContent(Random random, int depth) {
    var xml = new StringBuilder();
    for (int i = random.nextInt(depth < 3 ? 5 : 1); i > 0; i--) {
      xml.append(
          switch (random.nextInt(4)) {
            case 0 -> "<p q:n='" + random.nextInt(99) + "'>é&amp;😀</p>";
            case 1 -> "<o>" + random.nextInt(99) + "</o>";
            default ->
                "<b n='" + random.nextInt(99) + "'>" + anyContent(random, depth + 1) + "</b>";
          });
    }
    return xml.toString();
  }

  private static Document pruned(String xml, int first, int count) throws Exception {
    Document document = parse("<?xml version='1.0' encoding='UTF-8'?>" + xml);
    NodeList live = document.getElementsByTagName("p");
    List<Node> parts = IntStream.range(0, live.getLength()).mapToObj(live::item).toList();
    for (int i = 0; i < parts.size(); i++) {
      for (Node gone = parts.get(i); (i < first || i >= first + count) && gone != null; ) {
        var parent = (Element) gone.getParentNode();
        parent.removeChild(gone);
        gone = parent.getElementsByTagName("p").getLength() == 0 ? parent : null;
      }
    }
    return document;
  }

  private static Document parse(String xml) throws Exception {
    return DocumentBuilderFactory.newDefaultNSInstance()
        .newDocumentBuilder()
        .parse(new InputSource(new StringReader(xml)));
  }

  @Test
  void theIndentationOfOtherPartsStaysOut() throws IOException {
    String xml = "<r>" + "\n  <!-- note -->\n  <p/>".repeat(300) + "\n</r>";

    assertThat(delivered("<split xpath='/r/p'>" + SEND + "</split>", xml))
        .hasSize(300)
        .allMatch(part -> part.length() < 30);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          xpath='/r/p[. > 1]' keep='nothing' | <r><p>1</p><p>2</p><p>3</p></r>       | <p>2</p> <p>3</p>
          xpath='//p/@id'                    | <r><p id='a'/><p id='b'/></r>         | a b
          xpath='//p' keep='nothing' group='2' | <r><p/><p/><p/></r>                 | <p/><p/> <p/>
          token='&lt;p>'                     | x<p><p/></p><!--<p>--><pp/><p\ta='>'/> | <p><p/></p> <p\ta='>'/>
          token=';'                          | a;b;                                  | a b
          json='/a/b'                        | {"x":[1],"a":{"b":[{"n":1.50},"s"]}}  | {"n":1.50} "s"
          json='/' group='2'                 | [1,2,3]                               | [1,2] [3]
          """)
  void splitsByEachKindOfRule(String rule, String body, String parts) throws IOException {
    assertThat(String.join(" ", delivered("<split " + rule + ">" + SEND + "</split>", body)))
        .isEqualTo(parts);
  }

  @Test
  void linesStayLines() throws IOException {
    assertThat(
            delivered(
                "<split lines='true' keep='preceding' group='2'>" + SEND + "</split>",
                "\uFEFFh\r\na\r\n\r\nb\r\nc\r\n"))
        .containsExactly("h\r\na\r\nb", "h\r\nc");
    assertThat(
            reply(
                "<split lines='true' gather='concatenate'><drop test=\"${body} = 'b'\"/></split>",
                "a\rb\rc"))
        .isEqualTo("a\nc\n");
  }

  @Test
  void combiningAtThePathGivesTheDocumentBack() throws IOException {
    String xml = "<r xmlns=\"urn:r\"><h/><p>1</p><p xmlns=\"\">2</p><p>3</p><t/></r>";

    assertThat(bare(reply("<split xpath='/r/p' gather='combine-at' gather-path='/r/p'/>", xml)))
        .isEqualTo(xml);
    assertThat(
            bare(
                reply(
                    "<split xpath='/r/p' gather='combine-at' gather-path='//p' gather-into='r/h'/>",
                    "<r><h/><p>1</p><p>2</p></r>")))
        .isEqualTo("<r><h><p>2</p></h><p>1</p></r>");
  }

  @Test
  void gathersJsonAndArchives() throws IOException {
    assertThat(
            reply(
                "<split json='' gather='json'><drop xpath='/root/n = 2'/></split>",
                "[{\"n\":1},{\"n\":2},{\"n\":3}]"))
        .isEqualTo("[{\"n\":1},{\"n\":3}]");
    assertThat(
            delivered(
                """
                <split lines='true' gather='zip' entry='${body}.txt'/>
                <split zip='true'><body>${dynamic.FileName}=${body}</body><to><memory/></to></split>
                """,
                "a\nü"))
        .containsExactly("a.txt=a", "ü.txt=ü");
  }

  @Test
  void parallelPartsOverlapAndAreGatheredInOrder() throws IOException {
    FlowTester flows =
        flow(
            "<split lines='true' parallel='3' gather='concatenate'><call><memory/></call></split>");
    var lastHasRun = new CompletableFuture<Boolean>();
    flows
        .mailbox()
        .react(message -> {
          if (message.body().text().equals("a")) {
            lastHasRun.orTimeout(60, TimeUnit.SECONDS).join();
          } else if (message.body().text().equals("c")) {
            lastHasRun.complete(true);
          }
        });

    assertThat(flows.call("a\nb\nc").body().text()).isEqualTo("a\nb\nc\n");
  }

  @Test
  void aSplitThatRunsOutOfTimeFails() throws IOException {
    FlowTester flows =
        flow(
            "<split lines='true' parallel='2' timeout='50ms' gather='concatenate'><call><memory/></call></split>");
    flows
        .mailbox()
        .react(_ -> {
          try {
            new CountDownLatch(1).await();
          } catch (InterruptedException e) {
            throw new IOException(e);
          }
        });

    assertThatThrownBy(() -> flows.call("a\nb"))
        .hasMessageContaining("the parts took longer than 50ms");
  }

  @Test
  void aFailingPartStopsTheRestAndNothingIsDelivered() throws IOException {
    FlowTester flows =
        flow(
            "<split lines='true'><drop test='${body} = 2'/><fail test='${body} = 3' message='bad'/>"
                + SEND
                + "</split>");

    String id = flows.send("1\n2\n3\n4\n5");

    assertThat(flows.status(id)).isEqualTo(Status.FAILED);
    assertThat(flows.mailbox().bodies()).isEmpty();
    assertThat(log(flows, id))
        .contains("part 3 failed: bad", "5 parts: 1 done, 1 dropped, 1 failed, 2 skipped");
  }

  @Test
  void partsThatGoOnAfterAFailureAreMessagesOfTheirOwn() throws IOException {
    FlowTester flows =
        flow(
            "<split lines='true' on-failure='continue'><fail test='${body} = 2' message='bad'/>"
                + SEND
                + "</split>");

    String id = flows.send("1\n2\n3");

    assertThat(flows.mailbox().bodies()).containsExactlyInAnyOrder("1", "3");
    assertThat(flows.detail(id).summary().parts().failed()).isOne();
  }

  @Test
  void partsThatCannotBeStoredStillGoOnAfterAFailure() throws IOException {
    FlowTester flows =
        flow(
            "<split lines='true' on-failure='continue'><fail test='${body} = 2' message='bad'/></split>");

    String id = flows.send("test", new Arrival(new Message(Body.of("1\n2\n3")), null, "ordered"));

    assertThat(flows.status(id)).isEqualTo(Status.FAILED);
    assertThat(log(flows, id)).contains("3 parts: 2 done, 0 dropped, 1 failed, 0 skipped");
  }

  @Test
  void aPartIsRetriedBeforeItsHandlerRuns() throws IOException {
    FlowTester flows =
        flow(
            """
            <split lines='true' gather='concatenate' retries='2' retry-delay='1ms'>
              <body>${body}!</body>
              <call><memory/></call>
              <on-error handled='true'><body>${exception.message}</body></on-error>
            </split>
            <body>${raw:body}${property.PartsDone}/${property.PartsFailed}</body>
            """);
    flows.mailbox().failNext(5);

    assertThat(flows.call("a\nb").body().text()).isEqualTo("out is down\nb!\n1/1");
  }

  @Test
  void brokenXmlAtTheEndVoidsTheEarlierParts() throws IOException {
    FlowTester flows =
        flow("<split xpath='/r/p' keep='nothing'>" + SEND + "</split><on-error handled='true'/>");

    flows.send("<r><p/><p/><p/>\n<p></r>");

    assertThat(flows.mailbox().bodies()).isEmpty();
  }

  @Test
  void branchesOfAMulticastDoNotSeeEachOther() throws IOException {
    String steps =
        """
        <multicast gather='concatenate' separator=','>
          <branch><set header='h' value='1'/><body>a${header.h}</body></branch>
          <branch><body>b${header.h}${body}</body></branch>
        </multicast>
        """;

    assertThat(reply(steps, "x")).isEqualTo("a1,bx");
  }

  @Test
  void reportsTheMistakesOfAllSteps() {
    assertThatThrownBy(() ->
            flow(
                """
                <split xpath='/a' lines='true'><set header='h' xpath='/a['/></split>
                <split lines='true' group='0' entry='x'/>
                """))
        .hasMessageContainingAll(
            "test.xml:3: exactly one of",
            "the XPath \"/a[\" is wrong",
            "test.xml:4: group must be",
            "entry needs gather=\"zip\"");
  }
}
