package pimap.mapping.udf;

import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import pimap.udf.Udf;

/// A method, and how each of its parameters is filled.
///
/// @param index its place in its library
record MethodFunction(int index, Method method, Udf.Scope scope, List<Argument> arguments)
    implements UserFunction {

  /// Nothing, if a parameter has a type that no mapping can fill.
  static Optional<MethodFunction> of(
      int index, Method method, Udf.Scope declared, List<CallingConvention> conventions) {
    var arguments = new ArrayList<Argument>();
    Class<?> returned = method.getReturnType();
    boolean hasQueues = returned.isArray() || Collection.class.isAssignableFrom(returned);
    for (Parameter parameter : method.getParameters()) {
      Argument argument = Argument.of(parameter, conventions).orElse(null);
      if (argument == null) {
        return Optional.empty();
      }
      hasQueues |= parameter.getType().isArray() || argument instanceof Argument.ForResult;
      arguments.add(argument);
    }
    method.setAccessible(true);
    Udf.Scope scope = declared == Udf.Scope.VALUE && hasQueues ? Udf.Scope.CONTEXT : declared;
    return Optional.of(new MethodFunction(index, method, scope, List.copyOf(arguments)));
  }

  @Override
  public String name() {
    return method.getName();
  }

  @Override
  public int inputCount() {
    return only(Argument.FromInput.class).size();
  }

  @Override
  public List<String> properties() {
    return only(Argument.FromProperty.class).stream().map(Argument.FromProperty::name).toList();
  }

  @Override
  public List<String> results() {
    List<String> lists =
        only(Argument.ForResult.class).stream().map(Argument.ForResult::name).toList();
    return lists.isEmpty() ? List.of("result") : lists;
  }

  private <T> List<T> only(Class<T> kind) {
    return arguments.stream().filter(kind::isInstance).map(kind::cast).toList();
  }
}
