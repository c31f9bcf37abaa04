package pimap.soap;

import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pimap.adapters.http.Authorization;
import pimap.adapters.http.Endpoint;
import pimap.adapters.http.HeaderList;
import pimap.adapters.http.Urls;
import pimap.adapters.signin.SignIn;
import pimap.flow.message.Fault;
import pimap.flow.message.Scope;
import pimap.flow.spi.Delivery;
import pimap.flow.spi.Durations;
import pimap.flow.spi.LoadContext;
import pimap.flow.template.Escape;
import pimap.flow.template.Template;
import pimap.mapping.problem.DataException;
import pimap.mapping.problem.DescriptorException;
import pimap.mapping.problem.Location;
import pimap.mapping.problem.ValueException;
import pimap.soap.wire.Payload;
import pimap.soap.wire.SoapClient;

/// The way to another system's SOAP service: its address, the sign-in and the ids.
final class OutsideService implements AutoCloseable {

  private final Location location;
  private final Template address;
  private final Template messageId;
  private final Template queue;
  private final boolean usesSapRm;
  private final HeaderList allowedHeaders;
  private final Authorization authorization;
  private final LazyClient client;

  OutsideService(
      CallDescriptor call,
      @Nullable String url,
      boolean isSoap12,
      boolean usesSapRm,
      LoadContext context) {
    location = call.location();
    if (url == null) {
      throw new DescriptorException(location, "address= is missing");
    }
    this.usesSapRm = usesSapRm;
    address = Template.parse(url, Endpoint.escapeFor(context), location);
    try {
      if (address.isConstant()) {
        Urls.parse(url);
      }
    } catch (ValueException e) {
      throw new DescriptorException(location, e.reason());
    }
    messageId = Template.parse(call.messageId, Escape.NONE, location);
    queue = Template.parse(call.queue, Escape.NONE, location);
    allowedHeaders = new HeaderList(call.headers);
    SignIn signIn = SignIn.of(call.credential, location, context);
    Authorization.check(signIn, location, context.problems());
    Duration timeout = Durations.timeout(call.timeout);
    authorization = new Authorization(signIn, timeout);
    client = new LazyClient(isSoap12, timeout, signIn, context.settings().limits());
  }

  String address() {
    return Urls.shown(address.toString());
  }

  /// @return what stands in the reply's Body
  /// @throws Fault if the service refuses
  Optional<Payload> call(
      Scope scope, Payload request, String action, Map<String, String> ownHeaders)
      throws IOException {
    Map<String, String> headers = allowedHeaders.outgoing(scope.message());
    headers.putAll(ownHeaders);
    String requestId = scope.requestId();
    headers.putIfAbsent("Idempotency-Key", requestId);
    String url = address.render(scope);
    String withIds = usesSapRm ? SapRm.addTo(url, idOf(scope, requestId), queueOf(scope)) : url;
    SoapClient.Reply reply =
        signedIn(
            new SoapClient.Request(
                parse(withIds), action, headers, request.body().size(), request.body()::writeTo));
    Optional<Fault> refusal = Replies.refusal(reply, Urls.shown(url));
    if (refusal.isPresent()) {
      throw refusal.get();
    }
    return reply.payload();
  }

  private SoapClient.Reply signedIn(SoapClient.Request request) throws IOException {
    Optional<String> header = authorization.header();
    header.ifPresent(value -> request.headers().put("Authorization", value));
    SoapClient.Reply reply = client.call(request);
    if (reply.status() == 401 && header.isPresent() && authorization.invalidate(header.get())) {
      request.headers().put("Authorization", authorization.header().orElseThrow());
      return client.call(request);
    }
    return reply;
  }

  private URI parse(String url) {
    try {
      return Urls.parse(url);
    } catch (ValueException e) {
      throw new DataException(location, e.reason(), e);
    }
  }

  private String idOf(Scope scope, String requestId) throws IOException {
    String given = messageId.render(scope);
    return given.isBlank() ? requestId : given;
  }

  private String queueOf(Scope scope) throws IOException {
    String given = queue.render(scope);
    return given.isBlank() && scope instanceof Delivery delivery
        ? delivery.queue().orElse("")
        : given;
  }

  @Override
  public void close() {
    client.close();
    authorization.close();
  }
}
