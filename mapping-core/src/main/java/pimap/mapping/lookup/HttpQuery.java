package pimap.mapping.lookup;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import pimap.mapping.descriptor.Credential;
import pimap.mapping.descriptor.Settings;
import pimap.mapping.format.Limits;
import pimap.mapping.problem.Hints;

/// Runs one HTTP or SOAP look-up.
final class HttpQuery implements Lookup.Query {
  private static final String ENVELOPE =
      "<s:Envelope xmlns:s=\"http://schemas.xmlsoap.org/soap/envelope/\"><s:Body>%s</s:Body></s:Envelope>";
  private static final Set<Integer> PASSING_STATUSES = Set.of(401, 403, 408, 429);
  private static final int NOT_FOUND = 404;

  private static final class Shared {
    static final HttpClient CLIENT =
        HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private Shared() {}
  }

  private final LookupElement element;
  private final boolean isSoap;
  private final Limits limits;
  private final Optional<String> authorization;
  private final Reply reply;

  private HttpQuery(LookupElement element, Settings settings, boolean isSoap) {
    this.element = element;
    this.isSoap = isSoap;
    limits = settings.limits();
    reply = new Reply(element, isSoap, limits);
    authorization = element.credential(settings).map(this::basic);
  }

  static Lookup.Query compile(LookupElement element, Settings settings, boolean isSoap) {
    if (!element.address().matches("(?i)https?://[^/{}?@]+([/?].*)?")) {
      throw element.mistake(
          "the address must start with http:// or https:// and a fixed host; a user goes into a credential");
    }
    if (isSoap && element.text().isEmpty() && !element.isRaw()) {
      throw element.mistake("give the content of the SOAP body as the element's text, in CDATA");
    }
    var query = new HttpQuery(element, settings, isSoap);
    try {
      var _ = query.request(Collections.nCopies(query.argumentCount(), "1"));
    } catch (IllegalArgumentException _) {
      throw element.mistake(
          "the address, method or action has a character that HTTP does not allow");
    }
    return query;
  }

  @Override
  public List<String> apply(List<String> arguments) {
    if (arguments.size() != argumentCount()) {
      throw element.failure(
          "it takes %d arguments, not %d".formatted(argumentCount(), arguments.size()));
    }
    HttpResponse<byte[]> response = send(request(arguments));
    int status = response.statusCode();
    String type = response.headers().firstValue("Content-Type").orElse("");
    if (status / 100 == 2) {
      return reply.values(response.body(), type);
    }
    if (status == NOT_FOUND && !isSoap && !element.isRaw()) {
      return List.of();
    }
    Optional<String> fault = isSoap ? reply.fault(response.body(), type) : Optional.empty();
    if (fault.isPresent()) {
      throw element.failure("SOAP fault " + Hints.quote(fault.get()));
    }
    String reason =
        "status %d %s".formatted(status, Hints.quote(new String(response.body(), UTF_8)));
    throw status / 100 == 5 || PASSING_STATUSES.contains(status)
        ? element.outage(reason, null)
        : element.failure(reason);
  }

  private int argumentCount() {
    return element.isRaw() ? 1 : Placeholders.count(element.address() + element.text());
  }

  private HttpRequest request(List<String> arguments) {
    String template = element.isRaw() ? arguments.getFirst().strip() : element.text();
    boolean isXml = isSoap || template.startsWith("<");
    String body = template;
    if (!element.isRaw()) {
      body =
          isXml
              ? Placeholders.inXml(template, arguments)
              : Placeholders.inJson(template, arguments);
    }
    var request =
        HttpRequest.newBuilder(URI.create(Placeholders.inUrl(element.address(), arguments)));
    authorization.ifPresent(value -> request.header("Authorization", value));
    if (isSoap) {
      request.header("SOAPAction", '"' + element.action().orElse("") + '"');
      body = ENVELOPE.formatted(body.replaceFirst("^<\\?xml[^>]*>", ""));
    }
    if (body.isEmpty()) {
      return request.method(element.method().orElse("GET"), BodyPublishers.noBody()).build();
    }
    return request
        .header("Content-Type", isXml ? "text/xml; charset=UTF-8" : "application/json")
        .method(element.method().orElse("POST"), BodyPublishers.ofString(body))
        .build();
  }

  /// The request's own time-out would end with the headers, so the whole exchange is timed here.
  private HttpResponse<byte[]> send(HttpRequest request) {
    String host = request.uri().getAuthority();
    var pending =
        Shared.CLIENT.sendAsync(
            request, BodyHandlers.limiting(BodyHandlers.ofByteArray(), limits.valueBytes()));
    try {
      return pending.get(element.timeout().toSeconds(), TimeUnit.SECONDS);
    } catch (ExecutionException e) {
      // The client tells a reply that is too long from a broken line only by these words.
      if (String.valueOf(e.getMessage()).contains("exceeds capacity")) {
        throw element.failure(limits.valueTooLong());
      }
      throw element.outage("no answer from " + host + ": " + e.getCause(), e.getCause());
    } catch (TimeoutException e) {
      throw element.outage(
          "no answer from %s in %d s".formatted(host, element.timeout().toSeconds()), e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw element.outage("interrupted", e);
    } finally {
      pending.cancel(true);
    }
  }

  private String basic(Credential credential) {
    if (credential.tokenUrl().isPresent()) {
      throw element.mistake(
          "a look-up signs in with user and password, and %s has a token-url"
              .formatted(credential));
    }
    String pair =
        credential.require("user", element.location())
            + ":"
            + credential.require("password", element.location());
    return "Basic " + Base64.getEncoder().encodeToString(pair.getBytes(UTF_8));
  }
}
