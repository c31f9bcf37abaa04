package pimap.importer.iflw.option;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;
import pimap.importer.draft.Names;
import pimap.importer.draft.Outcome;
import pimap.importer.xml.Tag;
import pimap.mapping.problem.Hints;

/// A flow's externalised parameters, and the settings that are made of them.
public final class Parameters {
  private static final Pattern REFERENCE = Pattern.compile("\\{\\{([^{}]+)}}");

  /// What authors leave for users to replace, such as `https://<host>/orders`.
  private static final Pattern HINT =
      Pattern.compile("[^<\\n]*(<+[^<>@/!?=\"\\n][^<>@=\"\\n]*(?<!/)>+[^<\\n]*)+");

  private final Map<String, String> values = new HashMap<>();
  private final Map<String, String> settingNames = new HashMap<>();
  private final Map<String, String> samples = new HashMap<>();
  private final Names names = new Names();
  private final Map<String, String> settings;
  private final String prefix;
  private final Outcome outcome;

  /// @param prefix the start of its settings' names
  Parameters(Properties exported, Map<String, String> settings, String prefix, Outcome outcome) {
    // SAP puts the values into the text of the XML, and so stores them escaped.
    exported
        .stringPropertyNames()
        .forEach(name ->
            values.put(name.strip(), StringEscapeUtils.unescapeXml(exported.getProperty(name))));
    this.settings = settings;
    this.prefix = prefix;
    this.outcome = outcome;
    if (prefix.isEmpty()) {
      // pimap's other settings have a dot or a hyphen, which no name that is made here has.
      names.unique("retention");
    }
  }

  /// Values for the settings that are left to fill in, with which the rest of the flow can be
  /// checked.
  public Map<String, String> samples() {
    return samples;
  }

  public static boolean occurIn(String text) {
    return REFERENCE.matcher(text).find();
  }

  /// The text as it reads with the exported values.
  public String resolved(String text) {
    return REFERENCE
        .matcher(text)
        .replaceAll(name -> Matcher.quoteReplacement(valueOf(name.group(1).strip())));
  }

  /// As [#resolved], for a value that decides what is written, so that no setting can change it
  /// later.
  public String fixed(String text) {
    namesIn(text)
        .forEach(name ->
            outcome.note(
                "the parameter %s is no setting; the flow is written for %s"
                    .formatted(
                        name,
                        valueOf(name).isBlank()
                            ? "the default"
                            : valueOf(name).startsWith("<row>")
                                ? "its value"
                                : Hints.quote(valueOf(name)))));
    return resolved(text);
  }

  /// The text for an attribute, with settings in place of parameters.
  public String asSettings(String text) {
    var result = new StringBuilder();
    int at = 0;
    for (Matcher reference = REFERENCE.matcher(text); reference.find(); at = reference.end()) {
      result.append(Tag.literal(text.substring(at, reference.start())));
      String name = reference.group(1).strip();
      String value = valueOf(name);
      // A setting is one line without outer blanks, and a backslash would escape its braces.
      boolean canBeSetting =
          value.equals(value.strip())
              && value.lines().count() <= 1
              && !text.startsWith("\\", reference.start() - 1);
      result.append(
          canBeSetting ? "{{" + settingOf(name) + "}}" : Tag.literal(fixed(reference.group())));
    }
    return result + Tag.literal(text.substring(at));
  }

  /// As [#asSettings], for a value without which the flow cannot load. What lacks is asked for.
  ///
  /// @param purpose names a setting for it, if no parameter can serve
  public String required(String text, Form form, String purpose) {
    List<String> blank = namesIn(text).stream().filter(name -> valueOf(name).isBlank()).toList();
    var trial = new HashMap<String, String>();
    blank.forEach(
        name -> trial.put(name, text.startsWith("{{" + name + "}}") ? form.sample() : "1"));
    String tried =
        REFERENCE
            .matcher(text)
            .replaceAll(reference -> {
              String name = reference.group(1).strip();
              return Matcher.quoteReplacement(trial.getOrDefault(name, valueOf(name)));
            })
            .strip();
    if (!form.fits(tried) || HINT.matcher(tried).matches()) {
      boolean isOneParameter = REFERENCE.matcher(text).matches();
      String setting = isOneParameter ? settingOf(namesIn(text).getFirst()) : newName(purpose);
      return ask(setting, form.sample(), resolved(text));
    }
    if (resolved(text).isBlank() || !form.fits(resolved(text).strip())) {
      blank.forEach(name ->
          ask(settingOf(name), requireNonNull(trial.get(name)), values.getOrDefault(name, "")));
    }
    return asSettings(text);
  }

  /// As [#required]. Another system's address becomes a setting even if SAP had it fixed.
  public String address(String text, Form form, String purpose) {
    String written = required(text, form, purpose);
    return occurIn(written) || written.startsWith("${") ? written : own(purpose, text);
  }

  /// A reference to a new setting with that value.
  public String own(String purpose, String value) {
    String setting = newName(purpose);
    settings.put(setting, value.strip().replaceAll("\\s*\\R\\s*", ""));
    return "{{" + setting + "}}";
  }

  /// Leaves a setting for the user to fill in, and gives a reference to it.
  String ask(String setting, String sample, String was) {
    if (samples.put(setting, sample) == null) {
      outcome.need(
          "the setting " + setting + (was.isBlank() ? "" : ", which was " + Hints.quote(was)));
    }
    settings.put(setting, "");
    return "{{" + setting + "}}";
  }

  static List<String> namesIn(String text) {
    return REFERENCE.matcher(text).results().map(reference -> reference.group(1).strip()).toList();
  }

  private String valueOf(String name) {
    String value = values.getOrDefault(name, "");
    return HINT.matcher(value).matches() ? "" : value;
  }

  private String settingOf(String name) {
    return settingNames.computeIfAbsent(
        name,
        _ -> {
          String setting = newName(name);
          settings.put(setting, valueOf(name));
          if (!valueOf(name).equals(values.get(name))) {
            ask(setting, "", values.getOrDefault(name, ""));
          }
          return setting;
        });
  }

  private String newName(String wanted) {
    return prefix + names.identifier(wanted.replaceAll("^\\W+|\\W+$", ""));
  }
}
