package pimap.mapping.function;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.Month;
import java.time.Year;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.Objects;
import pimap.mapping.schema.SchemaNode.ValueType;
import pimap.mapping.tape.Bytes;

/// Dates and times as XML Schema spells them.
public final class Moments {
  private static final int DATE_LENGTH = "2024-01-31".length();

  private Moments() {}

  /// Whether the text starts as a date or a time does, and so is no number.
  public static boolean looksLikeOne(Value value) {
    Bytes text = value.bytes();
    int start = text.trimmedStart();
    return text.length() - start >= 5 && (text.at(start + 4) == '-' || text.at(start + 2) == ':');
  }

  /// A date stands for its start, and a time for one on 1 January 1970.
  ///
  /// @param zone for a text without an offset
  public static Instant parse(Value value, ZoneId zone) {
    Bytes bytes = value.bytes();
    if (isPlainDate(bytes)) {
      return LocalDate.of(fourDigits(bytes, 0), twoDigits(bytes, 5), twoDigits(bytes, 8))
          .atStartOfDay(zone)
          .toInstant();
    }
    String text = value.text().trim();
    DateTimeFormatter form =
        switch (typeOf(text)) {
          case DATE_TIME -> DateTimeFormatter.ISO_DATE_TIME;
          case TIME -> DateTimeFormatter.ISO_TIME;
          default -> DateTimeFormatter.ISO_DATE;
        };
    try {
      TemporalAccessor parsed = form.parse(text);
      return ZonedDateTime.of(
              parsed.isSupported(ChronoField.EPOCH_DAY) ? LocalDate.from(parsed) : LocalDate.EPOCH,
              parsed.isSupported(ChronoField.NANO_OF_DAY)
                  ? LocalTime.from(parsed)
                  : LocalTime.MIDNIGHT,
              Objects.requireNonNullElse(parsed.query(TemporalQueries.zone()), zone))
          .toInstant();
    } catch (DateTimeException _) {
      throw value.wrong("not a date or time such as 2024-01-31 or 2024-01-31T14:05:00");
    }
  }

  /// Fails unless the value is a real date, date and time, or time, as the type asks.
  public static void check(Value value, ValueType type) {
    if (type == ValueType.DATE && isPlainDate(value.bytes())) {
      return;
    }
    String text = value.text().trim();
    if (typeOf(text) != type) {
      String example =
          type == ValueType.DATE
              ? "a date such as 2024-01-31"
              : type == ValueType.TIME
                  ? "a time such as 14:05:00"
                  : "a date and time such as 2024-01-31T14:05:00";
      throw value.wrong("not " + example);
    }
    parse(value, ZoneOffset.UTC);
  }

  private static ValueType typeOf(String text) {
    return text.contains("T")
        ? ValueType.DATE_TIME
        : text.indexOf(':') == 2 ? ValueType.TIME : ValueType.DATE;
  }

  /// Whether it is a real day in the form `yyyy-MM-dd`.
  private static boolean isPlainDate(Bytes text) {
    return text.length() == DATE_LENGTH
        && text.at(4) == '-'
        && text.at(7) == '-'
        && isDay(fourDigits(text, 0), twoDigits(text, 5), twoDigits(text, 8));
  }

  static boolean isDay(int year, int month, int day) {
    return year > 0
        && month >= 1
        && month <= 12
        && day >= 1
        && (day <= 28 || day <= Month.of(month).length(Year.isLeap(year)));
  }

  /// The number that they spell, or a negative one.
  static int fourDigits(Bytes text, int start) {
    return twoDigits(text, start) * 100 + twoDigits(text, start + 2);
  }

  /// The number that they spell, or one so far below zero that no further digits lift it.
  static int twoDigits(Bytes text, int start) {
    int tens = text.at(start) - '0';
    int ones = text.at(start + 1) - '0';
    return (tens | ones | (9 - tens) | (9 - ones)) < 0 ? -10_000 : tens * 10 + ones;
  }
}
