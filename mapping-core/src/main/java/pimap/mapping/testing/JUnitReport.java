package pimap.mapping.testing;

import java.io.OutputStream;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import javax.xml.namespace.QName;
import pimap.mapping.format.Label;
import pimap.mapping.format.XmlOutput;

/// Test results in the XML format that CI servers read.
public final class JUnitReport {
  private final XmlOutput xml;

  private JUnitReport(OutputStream out) {
    xml = new XmlOutput(out, Map.of(), true);
  }

  public static void write(String suite, List<TestResult> results, OutputStream out) {
    var report = new JUnitReport(out);
    Label root = report.start("testsuite");
    report.attribute("name", suite);
    report.attribute("tests", results.size());
    report.attribute("failures", results.stream().filter(result -> !result.passed()).count());
    report.attribute("errors", 0);
    report.attribute(
        "time",
        seconds(results.stream().map(TestResult::duration).reduce(Duration.ZERO, Duration::plus)));
    results.forEach(result -> report.testCase(suite, result));
    report.xml.end(root);
    report.xml.finish();
  }

  private void testCase(String suite, TestResult result) {
    Label element = start("testcase");
    attribute("classname", suite);
    attribute("name", result.name());
    attribute("time", seconds(result.duration()));
    if (!result.passed()) {
      Label failure = start("failure");
      attribute("message", result.failures().getFirst());
      lines(failure, result.failures());
    }
    if (!result.notes().isEmpty()) {
      lines(start("system-out"), result.notes());
    }
    xml.end(element);
  }

  private Label start(String name) {
    var label = new Label(new QName(name));
    xml.start(label);
    return label;
  }

  private void attribute(String name, Object value) {
    xml.attribute(new Label(new QName(name)), writable(value.toString()));
  }

  private void lines(Label started, List<String> lines) {
    xml.text(writable(String.join("\n", lines)));
    xml.end(started);
  }

  private static String writable(String text) {
    return text.replaceAll("[\\p{Cc}\\uFFFE\\uFFFF&&[^\\n]]", "\uFFFD");
  }

  private static BigDecimal seconds(Duration duration) {
    return BigDecimal.valueOf(duration.toMillis(), 3);
  }
}
