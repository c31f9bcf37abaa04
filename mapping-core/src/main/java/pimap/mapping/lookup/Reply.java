package pimap.mapping.lookup;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import net.sf.saxon.s9api.SaxonApiException;
import net.sf.saxon.s9api.UnprefixedElementMatchingPolicy;
import net.sf.saxon.s9api.XPathCompiler;
import net.sf.saxon.s9api.XPathExecutable;
import net.sf.saxon.s9api.XPathSelector;
import net.sf.saxon.s9api.XdmItem;
import net.sf.saxon.s9api.XdmValue;
import pimap.mapping.format.Input;
import pimap.mapping.format.Limits;
import pimap.mapping.format.WebText;
import pimap.mapping.problem.DataException;
import pimap.mapping.problem.ValueException;
import pimap.mapping.xslt.SafeSaxon;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.cfg.JsonNodeFeature;
import tools.jackson.databind.json.JsonMapper;

/// Picks a look-up's values from a service's reply: by XPath from XML, by JSON Pointer from JSON.
final class Reply {

  private static final JsonMapper JSON =
      JsonMapper.builder()
          .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
          .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
          .build();

  private final LookupElement element;
  private final boolean isSoap;
  private final Limits limits;
  private final Map<String, XPathExecutable> paths = new ConcurrentHashMap<>();

  Reply(LookupElement element, boolean isSoap, Limits limits) {
    this.element = element;
    this.isSoap = isSoap;
    this.limits = limits;
    if (isSoap) {
      try {
        element.result().ifPresent(this::compiled);
      } catch (ValueException e) {
        throw element.mistake(e.reason());
      }
    }
  }

  List<String> values(byte[] body, String contentType) {
    if (body.length == 0) {
      return List.of();
    }
    if (isSoap) {
      return select(element.result().orElse("/Envelope/Body/* ! serialize(.)"), body, contentType);
    }
    if (element.result().isEmpty()) {
      return List.of(new String(body, charset(contentType).orElse(UTF_8)));
    }
    String path = element.result().get();
    return contentType.contains("json") ? point(path, body) : select(path, body, contentType);
  }

  Optional<String> fault(byte[] body, String contentType) {
    try {
      return select("/Envelope/Body/Fault/faultstring", body, contentType).stream().findFirst();
    } catch (ValueException _) {
      return Optional.empty();
    }
  }

  private List<String> point(String pointer, byte[] body) {
    try {
      JsonNode found = JSON.readTree(body).at(pointer);
      return (found.isArray() ? found.valueStream() : Stream.of(found))
          .filter(value -> !value.isNull() && !value.isMissingNode())
          .map(value -> value.isContainer() ? value.toString() : value.asString())
          .toList();
    } catch (JacksonException e) {
      throw element.failure("the reply is not JSON: " + e.getOriginalMessage());
    } catch (IllegalArgumentException _) {
      throw element.failure(
          "the reply is JSON, so result must be a pointer such as /items/0/price");
    }
  }

  private List<String> select(String path, byte[] body, String contentType) {
    try {
      XPathSelector selector = compiled(path).load();
      var reply =
          new Input("the reply", new ByteArrayInputStream(body), charset(contentType).orElse(null));
      selector.setContextItem(SafeSaxon.parse(reply, limits));
      XdmValue found = selector.evaluate();
      return found.stream().map(XdmItem::getStringValue).toList();
    } catch (SaxonApiException | DataException e) {
      throw element.failure(String.valueOf(e.getMessage()));
    }
  }

  private XPathExecutable compiled(String path) {
    return paths.computeIfAbsent(
        path,
        _ -> {
          XPathCompiler compiler = SafeSaxon.processor().newXPathCompiler();
          compiler.setUnprefixedElementMatchingPolicy(
              UnprefixedElementMatchingPolicy.ANY_NAMESPACE);
          element.namespacesInScope().forEach(compiler::declareNamespace);
          try {
            return compiler.compile(path);
          } catch (SaxonApiException e) {
            throw new ValueException("result is not an XPath: " + e.getMessage());
          }
        });
  }

  private static Optional<Charset> charset(String contentType) {
    return WebText.charsetOf(contentType).map(name -> Charset.forName(name, UTF_8));
  }
}
