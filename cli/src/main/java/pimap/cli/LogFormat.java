package pimap.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.logging.Formatter;
import java.util.logging.LogRecord;
import java.util.stream.Collectors;
import org.slf4j.MDC;
import pimap.flow.template.Escape;
import tools.jackson.databind.json.JsonMapper;

/// The lines of the server's log. Each event is one line, whatever a payload has put into its text.
enum LogFormat {
  TEXT,
  JSON;

  Formatter formatter() {
    return new Formatter() {
      @Override
      public String format(LogRecord event) {
        return line(event, formatMessage(event)) + "\n";
      }
    };
  }

  private String line(LogRecord event, String text) {
    Map<String, String> fields = new LinkedHashMap<>();
    fields.put("time", event.getInstant().truncatedTo(ChronoUnit.MILLIS).toString());
    fields.put("level", event.getLevel().getName());
    fields.put("text", text);
    fields.putAll(new TreeMap<>(Objects.requireNonNullElse(MDC.getCopyOfContextMap(), Map.of())));
    if (event.getThrown() != null) {
      var trace = new StringWriter();
      event.getThrown().printStackTrace(new PrintWriter(trace));
      fields.put("stack", trace.toString());
    }
    if (this == JSON) {
      fields.put("logger", String.valueOf(event.getLoggerName()));
      return JsonMapper.shared().writeValueAsString(fields);
    }
    String head =
        fields.remove("time") + " " + fields.remove("level") + " " + fields.remove("text");
    return Escape.HEADER.apply(
        fields.entrySet().stream()
            .map(field -> " " + field)
            .collect(Collectors.joining("", head, "")));
  }
}
