package pimap.adapters.amqp;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Locale;
import java.util.function.BiConsumer;
import org.apache.qpid.protonj2.client.exceptions.ClientException;
import org.apache.qpid.protonj2.types.Binary;
import org.apache.qpid.protonj2.types.messaging.Section;
import org.jspecify.annotations.Nullable;
import pimap.adapters.http.ContentTypes;
import pimap.adapters.http.HeaderList;
import pimap.flow.message.Body;
import pimap.flow.message.Message;
import pimap.flow.template.Template;
import pimap.mapping.problem.DataException;
import pimap.mapping.problem.Location;

/// Turns messages into AMQP's and back. AMQP's own fields are headers with the names that JMS has.
final class Envelopes {
  private Envelopes() {}

  /// @throws DataException if the body is neither bytes nor text
  static Message open(
      org.apache.qpid.protonj2.client.Message<Object> amqp, HeaderList allowed, String source)
      throws ClientException {
    String type = amqp.contentType();
    var message = new Message(ContentTypes.applyTo(bodyOf(amqp, source), type).named(source));
    BiConsumer<String, @Nullable Object> header =
        (name, value) -> {
          if (value != null && allowed.allowsFromCaller(name)) {
            message.headers().put(name, isPlain(value) ? value : value.toString());
          }
        };
    amqp.forEachProperty(header);
    header.accept("Content-Type", type);
    header.accept("JMSMessageID", amqp.messageId());
    header.accept("JMSCorrelationID", amqp.correlationId());
    header.accept("JMSReplyTo", amqp.replyTo());
    header.accept("JMSType", amqp.subject());
    return message;
  }

  private static Body bodyOf(org.apache.qpid.protonj2.client.Message<Object> amqp, String source)
      throws ClientException {
    if (amqp.body() instanceof String text) {
      return Body.of(text);
    }
    // Bytes may come in several sections, of which body() gives only the first.
    var all = new ByteArrayOutputStream();
    for (Section<?> section : amqp.toAdvancedMessage().bodySections()) {
      Object value = section.getValue();
      switch (value) {
        case null -> {}
        case byte[] bytes -> all.writeBytes(bytes);
        case Binary binary -> all.writeBytes(binary.asByteArray());
        default ->
            throw new DataException(new Location(source, 0), "the body is neither bytes nor text");
      }
    }
    return Body.of(all.toByteArray());
  }

  static org.apache.qpid.protonj2.client.Message<Object> seal(
      Message message, boolean asText, HeaderList allowed) throws ClientException, IOException {
    var amqp = org.apache.qpid.protonj2.client.Message.create();
    Body body = message.body();
    amqp.body(asText ? body.text() : body.bytes());
    String type = message.header("Content-Type").orElse(body.mediaType());
    if (type != null) {
      amqp.contentType(asText ? type : ContentTypes.withCharsetOf(body, type));
    }
    for (var header : message.headers().entrySet()) {
      String name = header.getKey();
      if (!allowed.allowsOrNames(name)) {
        continue;
      }
      Object value = header.getValue();
      String text = Template.textOf(value);
      switch (name.toLowerCase(Locale.ROOT)) {
        case "jmscorrelationid" -> amqp.correlationId(text);
        case "jmsreplyto" -> amqp.replyTo(text);
        case "jmstype" -> amqp.subject(text);
        case "jmsmessageid", "content-type" -> {}
        default -> amqp.property(name, isPlain(value) ? value : text);
      }
    }
    return amqp;
  }

  /// Whether both the store and AMQP keep the value's type.
  private static boolean isPlain(Object value) {
    return value instanceof Integer || value instanceof Long || value instanceof Boolean;
  }
}
