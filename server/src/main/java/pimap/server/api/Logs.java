package pimap.server.api;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import pimap.flow.message.Body;
import pimap.flow.monitor.Detail;
import pimap.flow.monitor.Monitor;
import pimap.flow.monitor.Summary;
import pimap.flow.spi.Status;
import pimap.flow.store.Trail;
import pimap.server.security.Role;
import pimap.server.security.User;
import pimap.server.web.Call;

/// The monitor's messages as SAP's entities.
record Logs(Monitor monitor, User user, String baseUrl) {
  static final String LOGS = "MessageProcessingLogs";
  static final String ATTACHMENTS = "MessageProcessingLogAttachments";
  static final String ERRORS = "MessageProcessingLogErrorInformations";
  static final String KEYS = "MessageProcessingLogCustomHeaderProperties";

  /// The log's fields that a flow sets, and the business keys that hold them.
  static final Map<String, String> KEY_OF_PROPERTY =
      Map.of(
          "ApplicationMessageId", "SAP_ApplicationID",
          "ApplicationMessageType", "SAP_MessageType",
          "Sender", "SAP_Sender",
          "Receiver", "SAP_Receiver",
          "CustomStatus", "SAP_MessageProcessingLogCustomStatus");

  static final List<String> PROPERTIES =
      List.of(
          "MessageGuid",
          "CorrelationId",
          "ApplicationMessageId",
          "ApplicationMessageType",
          "LogStart",
          "LogEnd",
          "Sender",
          "Receiver",
          "IntegrationFlowName",
          "Status",
          "AlternateWebLink",
          "IntegrationArtifact",
          "LogLevel",
          "CustomStatus",
          "TransactionId");

  private static final String ATTACHMENT_PREFIX = "sap-it-res:msg:pimap:";

  /// @param keys is asked only for the fields that a flow sets
  @Nullable Object property(Summary log, String name, Supplier<List<Trail.Key>> keys) {
    return switch (name) {
      case "MessageGuid", "TransactionId" -> log.id();
      case "CorrelationId" -> log.correlationId();
      case "LogStart" -> log.createdAt();
      case "LogEnd" -> log.endedAt();
      case "IntegrationFlowName", "IntegrationArtifact/Id", "IntegrationArtifact/Name" ->
          log.flow();
      case "IntegrationArtifact/Type" -> "INTEGRATION_FLOW";
      case "IntegrationArtifact" ->
          new TreeMap<>(Map.of("Id", log.flow(), "Name", log.flow(), "Type", "INTEGRATION_FLOW"));
      case "Status" -> log.status().name();
      case "AlternateWebLink" -> baseUrl + "/console/message?id=" + log.id();
      case "LogLevel" -> "INFO";
      default ->
          keys.get().stream()
              .filter(key -> key.name().equals(KEY_OF_PROPERTY.get(name)))
              .map(Trail.Key::value)
              .reduce((first, second) -> first + "," + second)
              .orElse(name.equals("CustomStatus") ? log.status().name() : null);
    };
  }

  List<Entity> logs(List<Summary> page) throws IOException {
    Map<String, List<Trail.Key>> keys = monitor.keysOf(page);
    return page.stream().map(log -> log(log, keys.getOrDefault(log.id(), List.of()))).toList();
  }

  private Entity log(Summary log, List<Trail.Key> keys) {
    SequencedMap<String, @Nullable Object> properties = new LinkedHashMap<>();
    PROPERTIES.forEach(name -> properties.put(name, property(log, name, () -> keys)));
    Map<String, Entity.Link> links = new LinkedHashMap<>();
    links.put("CustomHeaderProperties", new Entity.Link(true, () -> keys(log, keys)));
    links.put("ErrorInformation", new Entity.Link(false, () -> error(log).stream().toList()));
    links.put("Attachments", new Entity.Link(true, () -> attachments(log.id())));
    return new Entity(LOGS, "MessageProcessingLog", properties, links, null);
  }

  static List<Entity> keys(Summary log, List<Trail.Key> keys) {
    List<Entity> entities = new ArrayList<>();
    for (Trail.Key key : keys) {
      if (!KEY_OF_PROPERTY.containsValue(key.name())) {
        var properties =
            properties(
                "Id", log.id() + "_" + entities.size(), "Name", key.name(), "Value", key.value());
        entities.add(
            new Entity(
                KEYS, "MessageProcessingLogCustomHeaderProperty", properties, Map.of(), null));
      }
    }
    return entities;
  }

  Optional<Entity> error(Summary log) {
    if (log.status() != Status.FAILED && log.status() != Status.RETRY) {
      return Optional.empty();
    }
    var properties =
        properties(
            "MessageGuid", log.id(), "Type", "text/plain", "LastErrorModelStepId", log.step());
    return Optional.of(
        new Entity(
            ERRORS, "MessageProcessingLogErrorInformation", properties, Map.of(), "text/plain"));
  }

  /// An error quotes values, so it counts as a payload.
  Body errorText(Summary log) {
    Call.require(user, Role.READ_PAYLOADS);
    return Body.of(Objects.requireNonNullElse(log.outcome(), "")).withMediaType("text/plain");
  }

  private List<Entity> attachments(String id) throws IOException {
    Call.require(user, Role.READ_PAYLOADS);
    return monitor.detail(id).stream()
        .flatMap(detail -> detail.attachments().stream())
        .map(Logs::attachment)
        .toList();
  }

  Optional<Detail.Attachment> findAttachment(String id) throws IOException {
    Call.require(user, Role.READ_PAYLOADS);
    return id.startsWith(ATTACHMENT_PREFIX)
        ? monitor.attachment(id.substring(ATTACHMENT_PREFIX.length()))
        : Optional.empty();
  }

  static Entity attachment(Detail.Attachment attachment) {
    var properties =
        properties(
            "Id", ATTACHMENT_PREFIX + attachment.id(),
            "MessageGuid", attachment.messageId(),
            "TimeStamp", attachment.at(),
            "Name", attachment.name(),
            "ContentType",
                Objects.requireNonNullElse(
                    attachment.body().mediaType(), "application/octet-stream"),
            "PayloadSize", attachment.body().size());
    return new Entity(
        ATTACHMENTS,
        "MessageProcessingLogAttachment",
        properties,
        Map.of(),
        "application/octet-stream");
  }

  private static SequencedMap<String, @Nullable Object> properties(Object... namesAndValues) {
    SequencedMap<String, @Nullable Object> properties = new LinkedHashMap<>();
    for (int i = 0; i < namesAndValues.length; i += 2) {
      properties.put((String) namesAndValues[i], namesAndValues[i + 1]);
    }
    return properties;
  }
}
