package pimap.flow.step.route;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import pimap.flow.message.Scope;
import pimap.flow.monitor.Shown;
import pimap.flow.spi.Exchange;
import pimap.flow.step.xpath.Payload;
import pimap.flow.step.xpath.XPath;
import pimap.flow.template.Template;
import pimap.mapping.problem.DataException;
import pimap.mapping.problem.Hints;

/// A question about the message, whose answer goes into the log with the values that it rests on.
record Condition(String text, Question question, List<Template> variables, Optional<XPath> path) {
  /// A split into a million parts would otherwise spend its time on the log.
  private static final int PARTS_LOGGED = 50;

  /// Gives the answer.
  @FunctionalInterface
  interface Question {
    boolean holds(Payload payload) throws IOException;
  }

  boolean holds(Exchange exchange, Payload payload) throws IOException {
    boolean holds = question.holds(payload);
    if (!(exchange.message().properties().get("CamelSplitIndex") instanceof Number index)
        || index.longValue() < PARTS_LOGGED) {
      var line = new StringJoiner(", ", text + " is " + holds + ", with ", "");
      line.setEmptyValue(text + " is " + holds);
      for (Template variable : variables) {
        line.add(variable + " " + shown(variable, exchange));
      }
      exchange.log().info(line.toString());
    }
    return holds;
  }

  private static String shown(Template variable, Scope scope) throws IOException {
    try {
      Object value = variable.value(scope);
      if (value == null) {
        return "not set";
      }
      return Shown.isSecret(variable.toString())
          ? "hidden"
          : "= " + Hints.quote(Template.textOf(value));
    } catch (DataException _) {
      // The condition itself did not need this value, or it would have failed.
      return "unreadable";
    }
  }
}
