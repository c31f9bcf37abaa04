package pimap.sap.script;

import static java.util.Objects.requireNonNull;

import com.sap.it.api.msglog.MessageLogFactory;
import groovy.lang.Binding;
import groovy.lang.Script;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.slf4j.LoggerFactory;
import pimap.mapping.problem.DataException;
import pimap.mapping.problem.DescriptorException;
import pimap.mapping.problem.Hints;
import pimap.mapping.problem.Location;
import pimap.mapping.udf.UdfException;
import pimap.mapping.udf.UserCode;
import pimap.sap.groovy.GroovyCompiler;

/// A method of a Groovy script, of which each message gets an instance.
record GroovyFunction(UserCode code, Method method, Location usedAt) implements ScriptFunction {
  static ScriptFunction compile(Path file, String name, Location usedAt) throws IOException {
    ClassLoader libraries = UserCode.librariesOf(file);
    Class<?> script = GroovyCompiler.compile(file, libraries);
    List<Method> methods =
        Arrays.stream(script.getDeclaredMethods())
            .filter(method -> method.getParameterCount() == 1 && !method.isSynthetic())
            .filter(method -> method.getParameterTypes()[0].isAssignableFrom(ScriptMessage.class))
            .toList();
    Method method =
        methods.stream()
            .filter(candidate -> candidate.getName().equals(name))
            .findFirst()
            .orElseThrow(() ->
                new DescriptorException(
                    usedAt,
                    "%s has no function %s(Message)%s"
                        .formatted(
                            file.getFileName(),
                            name,
                            Hints.nearest(name, methods.stream().map(Method::getName).toList()))));
    method.setAccessible(true);
    return new GroovyFunction(new UserCode(List.of(script), List.of(file)), method, usedAt);
  }

  @Override
  public void call(ScriptMessage message, MessageLogFactory logs) {
    try {
      Object instance = method.getDeclaringClass().getConstructor().newInstance();
      if (instance instanceof Script script) {
        Binding variables = script.getBinding();
        variables.setVariable("messageLogFactory", logs);
        variables.setVariable("log", LoggerFactory.getLogger("script"));
      }
      method.invoke(instance, message);
    } catch (ReflectiveOperationException | LinkageError e) {
      RuntimeException failure =
          code.failure(e instanceof InvocationTargetException ? requireNonNull(e.getCause()) : e);
      throw failure instanceof UdfException
          ? new DataException(usedAt, String.valueOf(failure.getMessage()), failure.getCause())
          : failure;
    }
  }
}
