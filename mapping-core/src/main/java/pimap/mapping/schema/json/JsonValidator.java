package pimap.mapping.schema.json;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaException;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SchemaRegistryConfig;
import com.networknt.schema.dialect.Dialect;
import com.networknt.schema.dialect.Dialects;
import com.networknt.schema.path.PathType;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.apache.commons.io.input.TeeInputStream;
import pimap.mapping.format.Input;
import pimap.mapping.format.JsonText;
import pimap.mapping.format.Limits;
import pimap.mapping.format.Spool;
import pimap.mapping.problem.DataException;
import pimap.mapping.problem.DescriptorException;
import pimap.mapping.problem.Location;
import pimap.mapping.problem.Problem;
import pimap.mapping.schema.Violations;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/// Checks whole JSON documents, which it holds in memory, on any number of threads.
final class JsonValidator {
  /// Files get made-up addresses, since they can be on any file system.
  private static final String BASE = "https://schema.invalid";

  private final Schema schema;

  JsonValidator(Definition root) {
    Path file = root.file();
    var address = new StringBuilder(BASE);
    file.forEach(name -> address.append('/').append(name.toString().replace(" ", "%20")));
    Function<String, String> texts =
        wanted -> {
          String path = wanted.startsWith(BASE) ? wanted.substring(BASE.length()) : wanted;
          return root.documents().top(root.documents().fileOf(file, path)).json().toString();
        };
    var config =
        SchemaRegistryConfig.builder()
            .pathType(PathType.JSON_POINTER)
            .locale(Locale.ROOT)
            .formatAssertionsEnabled(true)
            .build();
    try {
      schema =
          SchemaRegistry.withDefaultDialect(
                  dialectOf(root.documents().top(file)),
                  builder -> builder.schemas(texts).schemaRegistryConfig(config))
              .getSchema(SchemaLocation.of(address + "#" + root.pointer()));
      schema.initializeValidators();
    } catch (SchemaException e) {
      throw new DescriptorException(Location.of(file, 0), "not a valid schema: " + e.getMessage());
    }
  }

  private static Dialect dialectOf(Definition top) {
    if (top.get("swagger").exists() || top.text("openapi").startsWith("3.0")) {
      return Dialects.getOpenApi30();
    }
    return top.get("openapi").exists() ? Dialects.getOpenApi31() : Dialects.getDraft202012();
  }

  void validate(Input input, Limits limits) {
    try (var bytes = new Spool()) {
      Input copied =
          new Input(input.name(), new TeeInputStream(input.stream(), bytes.out()), input.charset());
      Map<String, List<String>> errors = new LinkedHashMap<>();
      schema.validate(boundedTree(copied, limits)).stream()
          .limit(Violations.MOST)
          .forEach(error ->
              errors
                  .computeIfAbsent(error.getInstanceLocation().toString(), _ -> new ArrayList<>())
                  .add(error.getMessage()));
      if (!errors.isEmpty()) {
        Violations.throwIfAny(
            located(errors, new Input(input.name(), bytes.open(), input.charset()), limits));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static JsonNode boundedTree(Input input, Limits limits) {
    long most = Math.min(limits.messageBytes(), limits.valueBytes());
    var bounded = new Limits(limits.depth(), limits.valueBytes(), most);
    try {
      return tree(input, bounded);
    } catch (DataException e) {
      if (most == limits.messageBytes() || !e.reason().equals(bounded.messageTooLong())) {
        throw e;
      }
      throw new DataException(
          e.location(), "JSON is validated as one value, and " + limits.valueTooLong(), e);
    }
  }

  private static JsonNode tree(Input input, Limits limits) {
    try (JsonParser parser = JsonText.parser(input, limits)) {
      try {
        JsonNode tree =
            JsonMapper.shared()
                .reader(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
                .readTree(parser);
        if (tree == null) {
          throw new DataException(new Location(input.name(), 1), "not JSON: the document is empty");
        }
        return tree;
      } catch (JacksonException e) {
        throw JsonText.failure(e, input, parser, limits);
      }
    }
  }

  /// A tree has no lines, so the document is read again to find those of its errors.
  private static List<Problem> located(
      Map<String, List<String>> errors, Input input, Limits limits) {
    List<Problem> problems = new ArrayList<>();
    try (JsonParser parser = JsonText.parser(input, limits)) {
      while (!errors.isEmpty() && parser.nextToken() != null) {
        String pointer = parser.streamReadContext().pathAsPointer().toString();
        var location = new Location(input.name(), parser.currentTokenLocation().getLineNr());
        for (String text : Objects.requireNonNullElse(errors.remove(pointer), List.<String>of())) {
          problems.add(
              new Problem(location, (pointer.isEmpty() ? "" : pointer + ": ") + text, false));
        }
      }
    }
    errors.forEach((pointer, texts) ->
        problems.add(new Problem(new Location(input.name(), 0), pointer + ": " + texts, false)));
    return problems;
  }
}
