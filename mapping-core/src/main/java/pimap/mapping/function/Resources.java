package pimap.mapping.function;

import java.time.ZoneId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import pimap.mapping.format.Limits;
import pimap.mapping.problem.Hints;
import pimap.mapping.problem.ValueException;

/// What a mapping declares for its functions. The maps are filled while it loads.
///
/// @param parameters each parameter's value from the settings or its default, if it has one
public record Resources(
    Form form,
    ZoneId zone,
    Limits limits,
    Map<String, Table> tables,
    ValueMappings valueMappings,
    Map<String, Optional<String>> parameters,
    Map<String, UnaryOperator<List<String>>> lookups,
    UserFunctions userFunctions) {

  public Resources(Form form, ZoneId zone, Limits limits) {
    this(
        form,
        zone,
        limits,
        new HashMap<>(),
        new ValueMappings(),
        new HashMap<>(),
        new HashMap<>(),
        new UserFunctions());
  }

  static <T> T named(Map<String, T> declared, String kind, String name) {
    T found = declared.get(name);
    if (found == null) {
      throw new ValueException(
          "there is no <%s> named %s%s"
              .formatted(kind, name, Hints.nearest(name, declared.keySet())));
    }
    return found;
  }
}
