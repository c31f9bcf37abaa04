package pimap.adapters.odata;

import java.io.IOException;
import java.net.URI;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import pimap.adapters.http.Caller;
import pimap.adapters.http.Request;
import pimap.adapters.http.Response;
import pimap.adapters.http.Urls;
import pimap.flow.message.Body;
import pimap.mapping.format.Limits;

/// One OData service as one credential sees it: its model, and its session for changes.
final class Service {
  private static final String CSRF = "X-CSRF-Token";

  private final Caller caller;
  private final URI root;
  private final String fixedOptions;
  private final Limits limits;
  private @Nullable Model model;

  /// The token and the cookies that it belongs to.
  private @Nullable Map<String, String> session;

  /// @param address may end in options for every request, such as `?sap-client=100`
  Service(Caller caller, URI address, Limits limits) {
    this.caller = caller;
    this.limits = limits;
    root = URI.create(address.toString().replaceFirst("/*(\\?.*)?$", "/"));
    fixedOptions = Objects.requireNonNullElse(address.getRawQuery(), "");
  }

  synchronized Model model(Map<String, String> headers, String options) throws IOException {
    if (model == null) {
      var request =
          new Request("GET", address("$metadata", options), headers, Body.EMPTY)
              .with("Accept", "application/xml");
      model = MetadataReader.read(caller.call(request).orThrow().body(), limits);
    }
    return model;
  }

  /// Makes the next call read `$metadata` again, since the service may have changed.
  synchronized void forgetModel() {
    model = null;
  }

  URI address(String path, String options) {
    return Urls.parse(Urls.withQuery(Urls.withQuery(root + path, fixedOptions), options));
  }

  /// A link that the service gave. It is followed on the service's own host whatever it names: a
  /// proxy often leaves an inner name in it, and the credential must go to no other.
  URI linked(String link) {
    String local = link.replaceFirst("(?i)^(https?:)?//[^/?]*", "");
    String address =
        (local.startsWith("/")
                ? root.getScheme() + "://" + root.getRawAuthority()
                : root.toString())
            + local;
    return Urls.parse(
        address.contains(fixedOptions) ? address : Urls.withQuery(address, fixedOptions));
  }

  Response read(Request request) throws IOException {
    return caller.call(request);
  }

  /// Sends a change with a CSRF token, and once more with a new one if that has expired.
  Response change(Request request) throws IOException {
    Map<String, String> used = session(request, null);
    Response response = caller.call(inSession(request, used));
    if (response.status() == 403
        && response.headers().firstValue(CSRF).orElse("").equalsIgnoreCase("Required")) {
      return caller.call(inSession(request, session(request, used)));
    }
    return response;
  }

  private static Request inSession(Request request, Map<String, String> session) {
    var headers = new HashMap<>(request.headers());
    headers.putAll(session);
    return new Request(request.method(), request.address(), headers, request.body());
  }

  private synchronized Map<String, String> session(
      Request change, @Nullable Map<String, String> expired) throws IOException {
    if (session == null || session.equals(expired)) {
      var fetch =
          new Request("GET", address("", ""), change.headers(), Body.EMPTY)
              .with(CSRF, "Fetch")
              .with("Accept", "*/*");
      var answer = caller.call(fetch).headers();
      String cookies =
          answer.allValues("Set-Cookie").stream()
              .map(cookie -> cookie.replaceFirst(";.*", ""))
              .collect(Collectors.joining("; "));
      var fetched = new HashMap<String, String>();
      answer.firstValue(CSRF).ifPresent(token -> fetched.put(CSRF, token));
      if (!cookies.isEmpty()) {
        fetched.put("Cookie", cookies);
      }
      session = fetched;
    }
    return session;
  }
}
