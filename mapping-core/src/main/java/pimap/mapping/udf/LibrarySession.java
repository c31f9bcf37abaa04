package pimap.mapping.udf;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import pimap.udf.MappingContext;
import pimap.udf.Udf;

/// One message's instances of a library's classes, and the calls on them.
final class LibrarySession implements FunctionLibrary.Session {
  private final FunctionLibraries.Loaded library;
  private final MappingContext context;
  private final Map<Class<?>, Object> instances = new HashMap<>();
  private final @Nullable Call[] calls;

  private LibrarySession(FunctionLibraries.Loaded library, MappingContext context) {
    this.library = library;
    this.context = context;
    this.calls = new Call[library.methods().size()];
  }

  static LibrarySession open(FunctionLibraries.Loaded library, MappingContext context) {
    var session = new LibrarySession(library, context);
    library.before().forEach(hook -> session.new Call(hook).invoke());
    return session;
  }

  @Override
  public void close() {
    library.after().forEach(hook -> new Call(hook).invoke());
  }

  @Override
  public @Nullable String callWithValues(
      UserFunction function, String[] inputs, Map<String, String> properties) {
    Call call = callOf(function);
    int next = 0;
    for (int i = 0; i < call.arguments.length; i++) {
      if (call.arguments[i] instanceof Argument.FromInput input) {
        String text = inputs[next++];
        call.values[i] = call.takesText[i] ? text : input.conversion().apply(text);
      } else if (call.arguments[i] instanceof Argument.FromProperty property) {
        call.values[i] = valueOf(property, properties);
      }
    }
    Object result = call.invoke();
    if (result != null && result.getClass().isArray()) {
      throw new UdfException("it returned an array; declare that as its return type", null);
    }
    return result == null ? null : Conversions.text(result);
  }

  @Override
  public List<List<String>> callWithQueues(
      UserFunction function, String[][] inputs, Map<String, String> properties) {
    Call call = callOf(function);
    var results = new ArrayList<List<String>>(1);
    int next = 0;
    for (int i = 0; i < call.arguments.length; i++) {
      call.values[i] =
          switch (call.arguments[i]) {
            case Argument.FromInput input -> valueOf(input, inputs[next++]);
            case Argument.FromProperty property -> valueOf(property, properties);
            case Argument.FromContext _ -> call.values[i];
            case Argument.ForResult result -> {
              results.add(new ArrayList<>());
              yield result.factory().apply(results.getLast());
            }
          };
    }
    Object returned = call.invoke();
    return results.isEmpty() ? List.of(entriesOf(returned)) : results;
  }

  private static Object valueOf(Argument.FromInput input, String[] entries) {
    Class<?> elementType = input.elementType();
    return elementType == null
        ? input.conversion().apply(entries.length == 0 ? "" : entries[0])
        : Conversions.array(entries, elementType, input.conversion());
  }

  private static Object valueOf(Argument.FromProperty property, Map<String, String> properties) {
    String text = properties.get(property.name());
    if (text == null) {
      throw new UdfException("the call does not set the property " + property.name(), null);
    }
    return property.conversion().apply(text);
  }

  private static List<String> entriesOf(@Nullable Object returned) {
    return switch (returned) {
      case null -> List.of();
      case Collection<?> values -> values.stream().map(Conversions::entry).toList();
      case Object array when array.getClass().isArray() ->
          IntStream.range(0, Array.getLength(array))
              .mapToObj(i -> Conversions.entry(Array.get(array, i)))
              .toList();
      default -> List.of(Conversions.entry(returned));
    };
  }

  private Call callOf(UserFunction function) {
    var method = (MethodFunction) function;
    Call call = calls[method.index()];
    if (call == null) {
      call = new Call(method);
      calls[method.index()] = call;
    }
    return call;
  }

  private Object instanceOf(Class<?> type) throws ReflectiveOperationException {
    Object instance = instances.get(type);
    if (instance == null) {
      Constructor<?> constructor = type.getDeclaredConstructor();
      constructor.setAccessible(true);
      instance = constructor.newInstance();
      instances.put(type, instance);
    }
    return instance;
  }

  /// All that stays the same between calls of one function, so that a call allocates nothing.
  private final class Call {
    private final MethodFunction function;
    private final Argument[] arguments;
    private final Object[] values;
    private final boolean[] takesText;
    private final boolean needsCurrentMapping;
    private boolean needsInstance;
    private @Nullable Object instance;

    Call(MethodFunction function) {
      this.function = function;
      arguments = function.arguments().toArray(Argument[]::new);
      values = new Object[arguments.length];
      takesText = new boolean[arguments.length];
      needsCurrentMapping = !function.method().isAnnotationPresent(Udf.class);
      needsInstance = !Modifier.isStatic(function.method().getModifiers());
      Class<?>[] types = function.method().getParameterTypes();
      for (int i = 0; i < arguments.length; i++) {
        takesText[i] = types[i] == String.class;
        if (arguments[i] instanceof Argument.FromContext view) {
          values[i] = view.factory().apply(context);
        }
      }
    }

    @Nullable Object invoke() {
      try {
        return needsCurrentMapping
            ? CurrentMapping.<@Nullable Object, ReflectiveOperationException>call(
                context, this::run)
            : run();
      } catch (InvocationTargetException e) {
        throw library.code().failure(requireNonNull(e.getCause()));
      } catch (NoSuchMethodException | InstantiationException e) {
        throw new UdfException(
            function.method().getDeclaringClass().getName()
                + " needs a constructor without parameters",
            e);
      } catch (ReflectiveOperationException | LinkageError e) {
        throw library.code().failure(e);
      }
    }

    private @Nullable Object run() throws ReflectiveOperationException {
      if (needsInstance) {
        instance = instanceOf(function.method().getDeclaringClass());
        needsInstance = false;
      }
      return function.method().invoke(instance, values);
    }
  }
}
