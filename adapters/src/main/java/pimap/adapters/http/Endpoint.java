package pimap.adapters.http;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import pimap.adapters.signin.SignIn;
import pimap.flow.message.Message;
import pimap.flow.message.Scope;
import pimap.flow.spi.Durations;
import pimap.flow.spi.LoadContext;
import pimap.flow.template.Escape;
import pimap.flow.template.Template;
import pimap.mapping.descriptor.Credential;
import pimap.mapping.descriptor.Settings;
import pimap.mapping.format.WebText;
import pimap.mapping.problem.DataException;
import pimap.mapping.problem.DescriptorException;
import pimap.mapping.problem.Hints;
import pimap.mapping.problem.Location;
import pimap.mapping.problem.Problems;
import pimap.mapping.problem.ValueException;

/// The other side of an HTTP channel: its address, who calls it, and which headers cross.
public final class Endpoint implements AutoCloseable {

  private final Location location;
  private final Template address;
  private final Template credential;
  private final HeaderList sent;
  private final HeaderList taken;
  private final Map<String, Template> ownHeaders = new LinkedHashMap<>();
  private final int concurrency;
  private final Function<String, Caller> newCaller;
  private final Map<String, Caller> callers = new ConcurrentHashMap<>();

  /// @param defaultReplyHeaders those that come in unless the descriptor says otherwise
  public Endpoint(EndpointDescriptor descriptor, String defaultReplyHeaders, LoadContext context) {
    location = descriptor.location();
    Problems problems = context.problems();
    sent = new HeaderList(descriptor.headers);
    taken =
        new HeaderList(Objects.requireNonNullElse(descriptor.replyHeaders, defaultReplyHeaders));
    concurrency = Math.max(1, descriptor.connections);
    for (var header : descriptor.ownHeaders) {
      if (!HeaderList.isTransferable(header.name)) {
        problems.error(
            header.location(), "a channel can't set the header " + Hints.quote(header.name));
      }
      problems
          .attempt(() -> Template.parse(header.value, Escape.HEADER, header.location()))
          .ifPresent(value -> ownHeaders.put(header.name, value));
    }
    Settings settings = context.settings();
    Path project = context.projectFolder();
    Duration timeout = Durations.timeout(descriptor.timeout);
    Function<String, SignIn> signIn =
        name -> new SignIn(Credential.named(name, settings, location), project);
    newCaller = name -> new Caller(signIn.apply(name), timeout, settings.limits().messageBytes());
    credential = Template.parse(descriptor.credential, Escape.NONE, location);
    if (credential.isConstant()) {
      problems
          .attempt(() -> signIn.apply(descriptor.credential))
          .ifPresent(named -> Authorization.check(named, location, problems));
    }
    address = Template.parse(descriptor.address.strip(), escapeFor(context), location);
    if (address.isConstant()) {
      try {
        Urls.parse(address.toString());
      } catch (ValueException e) {
        problems.error(location, e.reason());
      }
    }
  }

  /// Flows from SAP put values into an address as they are.
  public static Escape escapeFor(LoadContext context) {
    return context.followsSap() ? Escape.NONE : Escape.URL;
  }

  public int concurrency() {
    return concurrency;
  }

  public String address(Scope scope) throws IOException {
    return address.render(scope);
  }

  /// @throws DataException if the text is no HTTP address
  public URI parse(String text) {
    try {
      return Urls.parse(text);
    } catch (ValueException e) {
      throw new DataException(location, e.reason());
    }
  }

  public Caller caller(Scope scope) throws IOException {
    try {
      return callers.computeIfAbsent(credential.render(scope), newCaller);
    } catch (DescriptorException e) {
      throw new DataException(location, e.problems().getFirst().text());
    }
  }

  /// The headers that the flow has asked to send, and no others.
  public Map<String, String> requestHeaders(Scope scope) throws IOException {
    Map<String, String> headers = sent.outgoing(scope.message());
    headers.replaceAll((_, value) -> forWire(value));
    for (var header : ownHeaders.entrySet()) {
      headers.put(header.getKey(), forWire(header.getValue().render(scope)));
    }
    return headers;
  }

  /// A header carries ASCII, so other characters travel percent-encoded.
  public static String forWire(String value) {
    return Pattern.compile("[^\\x00-\\x7F]+")
        .matcher(Escape.HEADER.apply(value))
        .replaceAll(run -> WebText.percentEncoded(run.group()));
  }

  /// Gives the message the answer's status and headers. Its body is left to the channel.
  public void takeHeaders(Response response, Message message) {
    message.headers().put("CamelHttpResponseCode", response.status());
    if (response.isSuccess()) {
      // It described the body that the answer replaces.
      message.headers().remove("Content-Type");
    }
    response
        .headers()
        .map()
        .forEach((name, values) -> {
          if (taken.allowsOrNames(name)) {
            message.headers().put(name, String.join(", ", values));
          }
        });
  }

  @Override
  public String toString() {
    return Urls.shown(address.toString());
  }

  @Override
  public void close() {
    callers.values().forEach(Caller::close);
  }
}
