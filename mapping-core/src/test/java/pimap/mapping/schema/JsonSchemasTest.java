package pimap.mapping.schema;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pimap.mapping.format.Input;
import pimap.mapping.format.Limits;
import pimap.mapping.problem.Location;

class JsonSchemasTest {
  @Test
  void namesTheSettingThatBoundsValidation(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("list.json"), "{\"type\": \"array\"}");
    Structure list = new Schemas().structure(file, "root", null, Location.of(file, 0));
    Input large = Input.ofText("large.json", "[" + "1,".repeat(50_000) + "1]");

    assertThatThrownBy(() -> list.validate(large, new Limits(500, 1000, 1_000_000)))
        .hasMessageContaining("limit.value-bytes");
  }
}
