package pimap.mapping.function;

import java.text.ParsePosition;
import java.text.SimpleDateFormat;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Calendar;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.Locale;
import java.util.TimeZone;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import pimap.mapping.problem.Hints;
import pimap.mapping.problem.ValueException;
import pimap.mapping.tape.Bytes;

/// A `SimpleDateFormat` pattern with English names, which is what SAP's date functions take.
@SuppressWarnings("JavaUtilDate") // Only this API reads the patterns as SAP does.
final class DatePattern {
  private final String pattern;
  private final ZoneId zone;
  private final boolean isStrictForm;
  private final boolean isLenient;
  private final int firstWeekday;
  private final int minDays;
  private final @Nullable DigitPattern digits;

  DatePattern(Options options, String name) {
    pattern = options.get(name);
    zone = options.resources().zone();
    isStrictForm = options.form().isStrict();
    isLenient =
        options.find("lenient").map(text -> Value.constant(text).truth()).orElse(!isStrictForm);
    firstWeekday = options.integer("firstWeekday");
    minDays = options.integer("minDays");
    digits = DigitPattern.of(pattern);
    if (digits == null) {
      check();
    }
  }

  private void check() {
    try {
      newFormat();
    } catch (IllegalArgumentException e) {
      throw new ValueException(
          "%s is not a date pattern: %s".formatted(Hints.quote(pattern), e.getMessage()), e);
    }
    String letters = pattern.replaceAll("'[^']*'", "");
    if (isStrictForm && letters.contains("Y") && !letters.contains("w")) {
      throw new ValueException(
          "in %s, Y is the year of the week, which is wrong around New Year; write y"
              .formatted(Hints.quote(pattern)));
    }
    if (isStrictForm && letters.contains("D") && letters.contains("M")) {
      throw new ValueException(
          "in %s, D is the day of the year; write d".formatted(Hints.quote(pattern)));
    }
  }

  /// `dateTrans` from this pattern to another.
  ValueFunction to(DatePattern target) {
    DigitPattern from = digits;
    DigitPattern to = target.digits;
    // A zone with summer time skips some times of day, which only the calendar knows.
    if (from == null
        || to == null
        || (!zone.getRules().isFixedOffset() && (from.hasTime() || to.hasTime()))) {
      return (in, out, run) -> out.setText(target.format(parse(in[0], run), run));
    }
    BiConsumer<Bytes, Bytes> rearranging = from.rearranging(to);
    return (in, out, run) -> {
      Bytes text = in[0].bytes();
      if (from.isValid(text)) {
        rearranging.accept(text, out.build());
      } else {
        out.setText(target.format(parse(in[0], run), run));
      }
    };
  }

  Instant parse(Value value, Run run) {
    String text = isStrictForm ? value.text().trim() : value.text();
    SimpleDateFormat format = formatOf(run);
    var position = new ParsePosition(0);
    Date date = format.parse(text, position);
    int year = date == null ? 0 : format.getCalendar().get(Calendar.YEAR);
    // Parsing a zone's name changes the format's own zone.
    format.setTimeZone(TimeZone.getTimeZone(zone));
    if (date == null || (isStrictForm && !isLenient && !isWhole(text, position.getIndex(), year))) {
      throw value.wrong("not a date in the form " + pattern);
    }
    return date.toInstant();
  }

  /// Even when not lenient, the format takes `20240101junk`, `2024011`, and `24` for `yyyy`.
  private boolean isWhole(String text, int parsedLength, int year) {
    return parsedLength == text.length()
        && (digits == null || digits.hasSeparators() || text.length() == digits.length())
        && (year >= 1000 || !pattern.contains("y") || text.contains("%04d".formatted(year)));
  }

  String format(Instant moment, Run run) {
    return formatOf(run).format(Date.from(moment));
  }

  private SimpleDateFormat formatOf(Run run) {
    return run.stateOf(this, _ -> newFormat());
  }

  private SimpleDateFormat newFormat() {
    var calendar = new GregorianCalendar(TimeZone.getTimeZone(zone), Locale.US);
    if (isStrictForm) {
      calendar.setGregorianChange(new Date(Long.MIN_VALUE));
    }
    calendar.setLenient(isLenient);
    calendar.setFirstDayOfWeek(firstWeekday);
    calendar.setMinimalDaysInFirstWeek(minDays);
    var format = new SimpleDateFormat(pattern, Locale.US);
    format.setCalendar(calendar);
    return format;
  }
}
