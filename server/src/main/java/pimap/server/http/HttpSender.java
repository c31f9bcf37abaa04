package pimap.server.http;

import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pimap.adapters.http.ContentTypes;
import pimap.adapters.http.HeaderList;
import pimap.flow.message.Body;
import pimap.flow.message.Message;
import pimap.flow.spi.Arrival;
import pimap.flow.spi.Intake;
import pimap.flow.spi.LoadContext;
import pimap.flow.template.Escape;
import pimap.inbound.Bodies;
import pimap.inbound.Refusal;
import pimap.inbound.WebCall;
import pimap.inbound.WebSender;
import pimap.mapping.format.Limits;
import pimap.mapping.format.WebText;
import pimap.mapping.problem.Hints;
import pimap.server.security.Passwords;
import pimap.server.web.Call;

/// A flow's HTTP endpoint.
final class HttpSender extends WebSender {
  private static final String CSRF = "X-CSRF-Token";
  private static final Set<String> READING = Set.of("GET", "HEAD");

  private final HeaderList replyHeaders;
  private final List<String> methods;
  private final boolean needsCsrfToken;
  private final @Nullable Boolean replies;
  private final Limits limits;

  HttpSender(HttpSenderType.Descriptor http, LoadContext context) {
    super("http", http, context);
    replyHeaders = new HeaderList(http.replyHeaders);
    methods =
        Stream.of(http.methods.toUpperCase(Locale.ROOT).split("[|,\\s]+"))
            .filter(name -> !name.isEmpty())
            .toList();
    needsCsrfToken = http.csrf;
    replies = http.reply;
    limits = context.settings().limits();
  }

  @Override
  public boolean replies(Intake intake) {
    return Objects.requireNonNullElse(replies, !intake.isStoredFirst());
  }

  @Override
  public boolean isInquiry(WebCall call) {
    return READING.contains(call.request().getMethod())
        && "Fetch".equalsIgnoreCase(call.request().getHeader(CSRF));
  }

  @Override
  public void serve(WebCall call, Intake intake) throws IOException {
    String method = call.request().getMethod();
    if (isInquiry(call)) {
      call.response().setHeader(CSRF, call.csrfToken().get());
      return;
    }
    if (!methods.isEmpty() && !methods.contains(method)) {
      throw new Refusal(405, "This endpoint takes " + String.join(" and ", methods) + ".")
          .with("Allow", String.join(", ", methods));
    }
    if (needsCsrfToken
        && !READING.contains(method)
        && !Passwords.same(
            String.valueOf(call.request().getHeader(CSRF)), call.csrfToken().get())) {
      throw new Refusal(403, "Get a token with GET and X-CSRF-Token: Fetch, and send it along.")
          .with(CSRF, "Required");
    }
    Message message = request(call);
    if (replies(intake)) {
      reply(ask(message, call, intake), call);
    } else {
      WellFormed.check(message.body(), limits);
      handOver(
          new Arrival(message, call.messageId().orElse(null), call.queue().orElse(null)),
          call,
          intake);
      call.response().setStatus(202);
    }
  }

  private Message request(WebCall call) throws IOException {
    HttpServletRequest request = call.request();
    Body body = Bodies.read(request.getInputStream(), Refusal.REQUEST, limits);
    Message message = message(typed(body, request.getContentType()), call);
    String own = address().replaceFirst("/\\*$", "");
    String path = request.getPathInfo();
    Map<String, Object> headers = message.headers();
    headers.put("CamelHttpMethod", request.getMethod());
    headers.put("CamelHttpUrl", request.getRequestURL().toString());
    headers.put("CamelHttpPath", path.substring(Math.min(path.length(), own.length() + 1)));
    headers.put("CamelServletContextPath", own.substring("/http".length()));
    Optional.ofNullable(request.getQueryString())
        .ifPresent(query -> headers.put("CamelHttpQuery", query));
    return message;
  }

  /// The body, with the media type and the charset of a `Content-Type`.
  private static Body typed(Body body, @Nullable String contentType) {
    if (contentType == null) {
      return body;
    }
    String charset = WebText.charsetOf(contentType).orElse(null);
    if (charset != null && !Charset.isSupported(charset)) {
      throw new Refusal(415, "The charset " + Hints.quote(charset) + " is unknown.");
    }
    return ContentTypes.applyTo(body, contentType);
  }

  private void reply(Message last, WebCall call) throws IOException {
    Body body = last.body();
    Optional<String> status = last.header("CamelHttpResponseCode").map(String::strip);
    if (status.filter(code -> !code.matches("[2-5]\\d\\d")).isPresent()) {
      throw new Refusal(500, "The flow has run, but its CamelHttpResponseCode is no HTTP status.");
    }
    Map<String, String> headers = replyHeaders.outgoing(last);
    headers
        .keySet()
        .removeIf(name -> name.matches("(?i)content-security-policy|x-content-type-options"));
    headers.forEach(call.response()::setHeader);
    // A status that allows no body may be left from a <call>, and must not swallow the reply.
    call.response()
        .setStatus(
            status
                .filter(code -> body.isEmpty() || !code.matches("204|205|304"))
                .map(Integer::valueOf)
                .orElse(body.isEmpty() ? 204 : 200));
    if (!body.isEmpty()) {
      Body typed =
          last.header("Content-Type")
              .map(type ->
                  body.withMediaType(
                      Escape.HEADER.apply(type).replaceFirst("(?i);\\s*charset=[^;]*", "")))
              .orElse(body);
      new Call(call.request(), call.response(), call.baseUrl()).send(typed);
    }
  }
}
