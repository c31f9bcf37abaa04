package pimap.flow.monitor;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pimap.flow.message.Body;
import pimap.flow.message.Message;

class ShownTest {
  @ParameterizedTest
  @CsvSource({
    "Authorization, (hidden)",
    "X-Auth, (hidden)",
    "api_key, (hidden)",
    "credentials, (hidden)",
    "author, value",
    "SapAuthenticatedUserName, value"
  })
  void hidesAValueWhoseNameSuggestsASecret(String name, String shown) {
    var message = new Message(Body.EMPTY);
    message.headers().put(name, "value");

    assertThat(Shown.headers(message)).containsEntry(name, shown);
  }
}
