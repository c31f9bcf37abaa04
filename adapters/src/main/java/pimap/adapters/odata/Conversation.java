package pimap.adapters.odata;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URLDecoder;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.concurrent.atomic.AtomicLong;
import pimap.adapters.http.Endpoint;
import pimap.adapters.http.HeaderList;
import pimap.adapters.http.Request;
import pimap.adapters.http.Response;
import pimap.adapters.odata.Model.Member;
import pimap.adapters.odata.Model.Type;
import pimap.adapters.odata.ODataReceiverDescriptor.Operation;
import pimap.flow.message.Body;
import pimap.flow.message.Message;
import pimap.flow.message.Scope;
import pimap.mapping.format.Limits;
import pimap.mapping.format.WebText;
import pimap.mapping.problem.ValueException;
import tools.jackson.databind.JsonNode;

/// The requests that one message makes of a service, and the XML that comes of their answers.
final class Conversation {
  private final ODataReceiverDescriptor odata;
  private final Endpoint endpoint;
  private final Service service;
  private final Message message;
  private final Limits limits;
  private final Map<String, String> headers;
  private final Options.Rendered url;
  private final Model model;

  Conversation(
      ODataReceiverDescriptor odata,
      Endpoint endpoint,
      Service service,
      Scope scope,
      Options.Rendered url,
      Limits limits)
      throws IOException {
    this.odata = odata;
    this.endpoint = endpoint;
    this.service = service;
    this.url = url;
    this.limits = limits;
    message = scope.message();
    headers = endpoint.requestHeaders(scope);
    var forMetadata = new HeaderList(odata.metadataHeaders).outgoing(message);
    forMetadata.replaceAll((_, value) -> Endpoint.forWire(value));
    forMetadata.putAll(headers);
    model = service.model(forMetadata, url.forMetadata());
    headers.put(
        "Accept",
        model.isV4()
            ? "application/json"
            : "application/atom+xml, application/xml, application/json;q=0.8");
    headers.put(
        model.isV4() ? "OData-MaxVersion" : "MaxDataServiceVersion", model.isV4() ? "4.0" : "2.0");
  }

  Body run() throws IOException {
    Operation operation = Objects.requireNonNullElse(odata.operation, Operation.QUERY);
    if (operation == Operation.QUERY && url.path().matches(".*/\\$(count|value)")) {
      headers.put("Accept", "*/*");
      return send("GET", address(url.path()), Body.EMPTY);
    }
    Member target = model.resolve(URLDecoder.decode(url.path().replace("+", "%2B"), UTF_8));
    var result = new EntityXml(model, target, this::readRest);
    switch (operation) {
      case QUERY -> query(target, result);
      case FUNCTION -> function(target, result);
      case CREATE -> change("POST", target, result);
      case UPDATE -> change("PUT", target, result);
      case PATCH -> change(model.isV4() ? "PATCH" : "MERGE", target, result);
      case DELETE -> change("DELETE", target, result);
    }
    return result.finish();
  }

  /// With `more-property` it reads one page, and leaves its place in two more properties.
  private void query(Member target, EntityXml result) throws IOException {
    boolean isPaged = !odata.moreProperty.isEmpty();
    Map<String, Object> place = isPaged ? message.properties() : new HashMap<>();
    String linkKey = odata.moreProperty + ".link";
    String countKey = odata.moreProperty + ".count";
    var count = new AtomicLong(Long.parseLong(Objects.toString(place.remove(countKey), "0")));
    Optional<String> link = Optional.ofNullable(place.remove(linkKey)).map(String::valueOf);
    boolean pagesItself = odata.pageSize > 0 && target.isMany();
    var seen = new HashSet<String>();
    boolean hasMore;
    do {
      long before = count.get();
      long wanted = pagesItself ? Math.min(odata.pageSize, url.top() - before) : url.top();
      URI address =
          link.isPresent()
              ? follow(link.get(), seen)
              : service.address(url.path(), url.withRange(before, wanted));
      link =
          Page.of(send("GET", address, Body.EMPTY), model, target, limits)
              .read(entity -> {
                count.incrementAndGet();
                result.add(entity);
              });
      // A service may send fewer than were asked for, so only an empty page is the end.
      hasMore =
          count.get() < url.top() && (link.isPresent() || (pagesItself && count.get() > before));
      if (pagesItself && count.get() - before > odata.pageSize) {
        throw new ValueException("the service ignores $top, so page-size can't be used");
      }
    } while (hasMore && !isPaged);
    place.put(odata.moreProperty, hasMore);
    if (hasMore) {
      place.put(countKey, Long.toString(count.get()));
      link.ifPresent(next -> place.put(linkKey, next));
    }
  }

  private void readRest(String first, Member list, Page.Sink sink) throws IOException {
    var seen = new HashSet<String>();
    for (Optional<String> link = Optional.of(first); link.isPresent(); ) {
      link =
          Page.of(send("GET", follow(link.get(), seen), Body.EMPTY), model, list, limits)
              .read(sink);
    }
  }

  private URI follow(String link, Set<String> seen) {
    if (!seen.add(link)) {
      throw new ValueException("the service's links to the next page go round in a circle");
    }
    return service.linked(link);
  }

  private void function(Member target, EntityXml result) throws IOException {
    if (!model.posted().contains(target.name())) {
      query(target, result);
      return;
    }
    // A V4 action takes its parameters as a JSON body, and a V2 function in the URL.
    Body parameters =
        !model.isV4() ? Body.EMPTY : isJson(message.body()) ? message.body() : Body.of("{}");
    Page.of(send("POST", address(url.path()), parameters), model, target, limits).read(result::add);
  }

  private void change(String method, Member target, EntityXml result) throws IOException {
    var one = new Member(target.name(), target.type(), false);
    boolean needsKey = target.isMany() && !method.equals("POST");
    if (!needsKey && (method.equals("DELETE") || isJson(message.body()))) {
      Body body = method.equals("DELETE") ? Body.EMPTY : message.body();
      Page.of(send(method, address(url.path()), body), model, one, limits).read(result::add);
      return;
    }
    var reader = new EntityReader(model, message.body(), limits);
    // A mistake in the last entity is found before the first is sent.
    var count = new AtomicLong();
    reader.read(target, entity -> check(entity, target, needsKey, count.incrementAndGet()));
    reader.read(
        target,
        entity -> {
          Body body =
              method.equals("DELETE")
                  ? Body.EMPTY
                  : Body.of(JsonPage.JSON.writeValueAsBytes(entity));
          URI address = address(url.path() + (needsKey ? key(entity, target) : ""));
          Page.of(send(method, address, body), model, one, limits).read(result::add);
        });
  }

  private void check(JsonNode entity, Member target, boolean needsKey, long number) {
    if (needsKey) {
      key(entity, target);
    } else if (!target.isMany() && number > 1) {
      throw new ValueException(
          "entity= names one " + target.type() + ", and the body holds several");
    }
  }

  private String key(JsonNode entity, Member target) {
    Type type = model.typeOf(target).orElseThrow();
    var key = new StringJoiner(",", "(", ")");
    for (String name : type.keys()) {
      if (!entity.hasNonNull(name)) {
        throw new ValueException("a " + type.name() + " in the body lacks its key " + name);
      }
      String literal =
          Values.toLiteral(
              requireNonNull(type.members().get(name)).type(), entity.get(name), model.isV4());
      key.add((type.keys().size() > 1 ? name + "=" : "") + WebText.percentEncoded(literal));
    }
    return key.toString();
  }

  private static boolean isJson(Body body) throws IOException {
    try (InputStream start = body.open()) {
      return new String(start.readNBytes(64), UTF_8)
          .replace("\uFEFF", "")
          .stripLeading()
          .startsWith("{");
    }
  }

  private URI address(String path) {
    return service.address(path, url.options());
  }

  private Body send(String method, URI address, Body body) throws IOException {
    var request = new Request(method, address, headers, body);
    if (!body.isEmpty()) {
      request = request.with("Content-Type", "application/json");
    }
    Response response =
        method.equals("GET") || !odata.csrf ? service.read(request) : service.change(request);
    endpoint.takeHeaders(response, message);
    return response.orThrow().body();
  }
}
