package pimap.importer.iflw.option;

import java.util.regex.Pattern;

/// What a value must look like for a flow to load, and one that does.
public enum Form {
  TEXT("(?s).*\\S.*", "1"),
  PATH("[^?#;%\\\\]*[\\w*][^?#;%\\\\]*", "sample"),
  URL(
      "(?i)(https?://([\\w.-]+(:\\d+)?|\\[.*)([/?].*)?|[^/]*(//[^/]*)?\\$\\{.*)",
      "https://sample.invalid"),
  HOST("[\\w.-]+(:\\d+)?|.*\\$\\{.*", "sample.invalid"),
  PORT("\\d{1,5}", "1"),
  MAIL(".*(@|\\$\\{).*", "sample@sample.invalid"),
  CRON(".+", "0 0 * * *"),
  DATABASE("jdbc:.+", "jdbc:postgresql://sample.invalid/sample");

  private final Pattern pattern;
  private final String sample;

  Form(String pattern, String sample) {
    this.pattern = Pattern.compile(pattern);
    this.sample = sample;
  }

  boolean fits(String value) {
    return pattern.matcher(value).matches();
  }

  String sample() {
    return sample;
  }
}
