package pimap.adapters.http;

import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import pimap.flow.message.Body;
import pimap.flow.message.Message;
import pimap.flow.message.Scope;
import pimap.flow.spi.Durations;
import pimap.flow.spi.LoadContext;
import pimap.flow.spi.Responder;
import pimap.flow.template.Escape;
import pimap.flow.template.Template;
import pimap.mapping.problem.DataException;
import pimap.mapping.problem.Hints;
import pimap.mapping.problem.Location;

/// Sends the body to an address, and takes the answer in its place.
final class HttpReceiver implements Responder {
  private static final List<String> METHODS =
      List.of("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS", "MERGE");
  private static final Set<String> WITHOUT_BODY = Set.of("GET", "HEAD", "DELETE", "OPTIONS");

  private final HttpReceiverDescriptor descriptor;
  private final Endpoint endpoint;
  private final Template query;
  private final Template method;
  private final Template contentType;
  private final Repetition repetition;
  private final Cookies cookiesOfFlow;
  private final boolean followsSap;

  HttpReceiver(HttpReceiverDescriptor descriptor, Cookies cookiesOfFlow, LoadContext context) {
    this.descriptor = descriptor;
    this.cookiesOfFlow = cookiesOfFlow;
    followsSap = context.followsSap();
    repetition =
        new Repetition(
            Stream.of(descriptor.retryOn.split(" ")).filter(cause -> !cause.isEmpty()).toList(),
            descriptor.retries,
            Durations.of(descriptor.retryDelay, Duration.ofSeconds(1)));
    Location at = descriptor.location();
    endpoint = new Endpoint(descriptor, context.followsSap() ? "*|Content-Type" : "*", context);
    query = Template.parse(descriptor.query, Endpoint.escapeFor(context), at);
    method = Template.parse(descriptor.method, Escape.NONE, at);
    contentType = Template.parse(descriptor.contentType, Escape.HEADER, at);
    if (method.isConstant() && !descriptor.method.isBlank()) {
      wrongMethod(descriptor.method).ifPresent(text -> context.problems().error(at, text));
    }
  }

  @Override
  public void call(Scope scope) throws IOException {
    Message message = scope.message();
    String verb = verb(scope);
    boolean sendsBody =
        Objects.requireNonNullElse(descriptor.sendsBody, !WITHOUT_BODY.contains(verb));
    Map<String, String> headers = endpoint.requestHeaders(scope);
    if (sendsBody) {
      contentType(scope)
          .ifPresent(type -> headers.putIfAbsent("Content-Type", Endpoint.forWire(type)));
    }
    if (!verb.equals("GET") && !verb.equals("HEAD")) {
      headers.putIfAbsent("Idempotency-Key", scope.requestId());
    }
    var request =
        new Request(verb, addressFor(scope), headers, sendsBody ? message.body() : Body.EMPTY);
    Cookies cookies =
        switch (descriptor.cookies) {
          case "flow" -> cookiesOfFlow;
          case "message" -> Cookies.of(message);
          default -> null;
        };
    Response response =
        repetition.of(
            () -> endpoint.caller(scope).call(cookies == null ? request : cookies.addTo(request)));
    if (cookies != null) {
      cookies.takeFrom(response);
    }
    endpoint.takeHeaders(response, message);
    message.setBody((descriptor.failsOnStatus ? response.orThrow() : response).body());
  }

  /// In SAP, two headers replace what the channel says. No caller can set the first.
  private URI addressFor(Scope scope) throws IOException {
    Optional<String> uri = scope.message().header("CamelHttpUri").filter(_ -> followsSap);
    Optional<String> given = scope.message().header("CamelHttpQuery").filter(_ -> followsSap);
    return endpoint.parse(
        Urls.withQuery(
            uri.isPresent() ? uri.get() : endpoint.address(scope),
            given.isPresent() ? given.get() : query.render(scope)));
  }

  private String verb(Scope scope) throws IOException {
    String named = method.render(scope);
    if (named.isBlank()) {
      return scope.message().body().isEmpty() ? "GET" : "POST";
    }
    Optional<String> wrong = wrongMethod(named);
    if (wrong.isPresent()) {
      throw new DataException(descriptor.location(), wrong.get());
    }
    return named.strip().toUpperCase(Locale.ROOT);
  }

  private static Optional<String> wrongMethod(String named) {
    return METHODS.contains(named.strip().toUpperCase(Locale.ROOT))
        ? Optional.empty()
        : Optional.of(
            Hints.quote(named) + " is not an HTTP method" + Hints.nearest(named, METHODS));
  }

  private Optional<String> contentType(Scope scope) throws IOException {
    Body body = scope.message().body();
    return Optional.of(contentType.render(scope))
        .filter(type -> !type.isBlank())
        .or(() -> scope.message().header("Content-Type"))
        .or(() -> Optional.ofNullable(body.mediaType()))
        .map(type -> ContentTypes.withCharsetOf(body, type));
  }

  @Override
  public int concurrency() {
    return endpoint.concurrency();
  }

  @Override
  public String address() {
    return endpoint.toString();
  }

  @Override
  public void close() {
    endpoint.close();
  }
}
