package pimap.mapping.rules;

import java.time.ZoneOffset;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import pimap.mapping.descriptor.Located;
import pimap.mapping.descriptor.Settings;
import pimap.mapping.format.Limits;
import pimap.mapping.function.Resources;
import pimap.mapping.lookup.LookupElement;
import pimap.mapping.problem.Hints;
import pimap.mapping.problem.Problems;
import pimap.mapping.rules.Declarations.FunctionsElement;
import pimap.mapping.rules.Declarations.NamespaceElement;
import pimap.mapping.rules.Declarations.ParameterElement;
import pimap.mapping.udf.FunctionLibraries;

/// Loads what a descriptor declares for its rules.
final class Declared {
  private static final Pattern PREFIX =
      Pattern.compile("(?!(?i:xml))([\\p{L}_][\\p{L}\\p{N}_.-]*)?");

  private Declared() {}

  static Resources resources(Descriptor descriptor, Settings settings, Problems problems) {
    Limits limits = problems.attempt(settings::limits).orElse(Limits.DEFAULT);
    var resources =
        new Resources(
            descriptor.form(), problems.attempt(settings::timeZone).orElse(ZoneOffset.UTC), limits);

    for (TableElement table : descriptor.declared(TableElement.class)) {
      putOnce(resources.tables(), table.name, table.load(limits, problems), table, problems);
    }
    for (ValueMappingElement groups : descriptor.declared(ValueMappingElement.class)) {
      groups.addTo(resources.valueMappings(), limits, problems);
    }
    for (ParameterElement parameter : descriptor.declared(ParameterElement.class)) {
      Optional<String> preset =
          settings.get(parameter.name).or(() -> Optional.ofNullable(parameter.preset));
      putOnce(resources.parameters(), parameter.name, preset, parameter, problems);
    }
    for (LookupElement lookup : descriptor.declared(LookupElement.class)) {
      UnaryOperator<List<String>> query =
          problems
              .<UnaryOperator<List<String>>>attempt(() -> lookup.compile(settings)::apply)
              .orElse(UnaryOperator.identity());
      putOnce(resources.lookups(), lookup.name(), query, lookup, problems);
    }
    for (FunctionsElement functions : descriptor.declared(FunctionsElement.class)) {
      problems
          .attempt(() ->
              FunctionLibraries.load(
                  functions.resolve(functions.source), settings, functions.location()))
          .ifPresentOrElse(
              library -> resources.userFunctions().add(library, functions.name),
              resources.userFunctions()::markIncomplete);
    }
    return resources;
  }

  /// Prefix to namespace.
  static Map<String, String> prefixes(Descriptor descriptor, Problems problems) {
    Map<String, String> prefixes = new LinkedHashMap<>();
    for (NamespaceElement namespace : descriptor.declared(NamespaceElement.class)) {
      if (!PREFIX.matcher(namespace.prefix).matches()) {
        problems.error(namespace.location(), Hints.quote(namespace.prefix) + " cannot be a prefix");
      } else if (namespace.uri.isEmpty()) {
        problems.error(namespace.location(), "a prefix cannot stand for an empty uri");
      } else if (!namespace.uri.equals(prefixes.get(namespace.prefix))) {
        putOnce(prefixes, namespace.prefix, namespace.uri, namespace, problems);
      }
    }
    return prefixes;
  }

  static <T> void putOnce(
      Map<String, T> declared, String name, T value, Located element, Problems problems) {
    if (declared.putIfAbsent(name, value) != null) {
      problems.error(element.location(), "the name " + Hints.quote(name) + " is declared twice");
    }
  }
}
