package pimap.flow.step.xpath;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import net.sf.saxon.s9api.ItemType;
import net.sf.saxon.s9api.QName;
import net.sf.saxon.s9api.SaxonApiException;
import net.sf.saxon.s9api.Serializer;
import net.sf.saxon.s9api.UnprefixedElementMatchingPolicy;
import net.sf.saxon.s9api.XPathCompiler;
import net.sf.saxon.s9api.XPathExecutable;
import net.sf.saxon.s9api.XPathSelector;
import net.sf.saxon.s9api.XdmAtomicValue;
import net.sf.saxon.s9api.XdmEmptySequence;
import net.sf.saxon.s9api.XdmItem;
import net.sf.saxon.s9api.XdmNode;
import net.sf.saxon.s9api.XdmNodeKind;
import net.sf.saxon.s9api.XdmValue;
import org.jspecify.annotations.Nullable;
import org.xml.sax.SAXException;
import pimap.flow.message.Message;
import pimap.flow.message.Scope;
import pimap.flow.template.Escape;
import pimap.flow.template.Template;
import pimap.mapping.descriptor.Located;
import pimap.mapping.problem.DataException;
import pimap.mapping.problem.DescriptorException;
import pimap.mapping.problem.Hints;
import pimap.mapping.problem.Location;
import pimap.mapping.stream.Selector;
import pimap.mapping.xslt.SafeSaxon;

/// Any XPath 3.1, run by Saxon on a tree. Saxon is loaded only when a flow needs this class.
final class TreeXPath {
  private final String text;
  private final Location location;
  private final Variables variables;
  private final XPathExecutable executable;
  private final List<QName> variableNames = new ArrayList<>();
  private final boolean followsSap;

  TreeXPath(String text, Located element, boolean followsSap) {
    this.text = text;
    this.location = element.location();
    this.followsSap = followsSap;
    variables = new Variables(text, location);
    XPathCompiler compiler = SafeSaxon.processor().newXPathCompiler();
    compiler.setAllowUndeclaredVariables(true);
    compiler.setUnprefixedElementMatchingPolicy(UnprefixedElementMatchingPolicy.ANY_NAMESPACE);
    compiler.setWarningHandler(_ -> {});
    compiler.declareNamespace("fn", "http://www.w3.org/2005/xpath-functions");
    element.namespacesInScope().forEach(compiler::declareNamespace);
    try {
      executable = compiler.compile(variables.expression);
    } catch (SaxonApiException e) {
      throw new DescriptorException(
          location, "the XPath " + Hints.quote(text) + " is wrong: " + e.getMessage());
    }
    executable.iterateExternalVariables().forEachRemaining(variableNames::add);
  }

  static XdmNode emptyDocument() {
    try {
      var builder = SafeSaxon.processor().newDocumentBuilder().newBuildingContentHandler();
      builder.startDocument();
      builder.endDocument();
      return builder.getDocumentNode();
    } catch (SaxonApiException | SAXException e) {
      throw new IllegalStateException(e);
    }
  }

  boolean holds(Payload payload) throws IOException {
    try {
      return load(payload).effectiveBooleanValue();
    } catch (SaxonApiException e) {
      throw failure(e);
    }
  }

  List<String> strings(Payload payload) throws IOException {
    return evaluate(payload).stream().map(this::textOf).toList();
  }

  /// Elements as XML, and anything else as its text.
  void write(Payload payload, Escape forText, OutputStream out) throws IOException {
    for (XdmItem item : evaluate(payload)) {
      if (item instanceof XdmNode node
          && Set.of(XdmNodeKind.ELEMENT, XdmNodeKind.DOCUMENT).contains(node.getNodeKind())) {
        Serializer serializer = SafeSaxon.processor().newSerializer(out);
        serializer.setOutputProperty(Serializer.Property.METHOD, "xml");
        serializer.setOutputProperty(Serializer.Property.OMIT_XML_DECLARATION, "yes");
        try {
          serializer.serializeNode(node);
        } catch (SaxonApiException e) {
          throw new IOException(e.getMessage(), e);
        }
      } else {
        out.write(forText.apply(textOf(item)).getBytes(UTF_8));
      }
    }
  }

  /// @return null if the result holds anything but elements
  @Nullable Selector selector(Payload payload) throws IOException {
    Set<XdmItem> matches = new HashSet<>(evaluate(payload).stream().asList());
    if (!matches.stream()
        .allMatch(
            item -> item instanceof XdmNode node && node.getNodeKind() == XdmNodeKind.ELEMENT)) {
      return null;
    }
    var picked = new BitSet();
    number(payload.tree(), matches, picked, 0);
    return Selector.of(picked);
  }

  /// Numbers the elements as a [Selector] will be asked about them.
  private static int number(XdmNode parent, Set<XdmItem> matches, BitSet picked, int first) {
    int next = first;
    for (XdmNode child : parent.children(node -> node.getNodeKind() == XdmNodeKind.ELEMENT)) {
      picked.set(next, matches.contains(child));
      next = picked.get(next) ? next + 1 : number(child, matches, picked, next + 1);
    }
    return next;
  }

  private String textOf(XdmItem item) {
    if (!item.isNode() && !item.isAtomicValue()) {
      throw new DataException(
          location, "the XPath " + Hints.quote(text) + " gives no text or node");
    }
    // XPath writes a sum of a million as 1.0E6, which no test= or type="number" reads as a number.
    if (!followsSap
        && item instanceof XdmAtomicValue atomic
        && atomic.getValue() instanceof Double number
        && Double.isFinite(number)) {
      return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }
    return item.getStringValue();
  }

  private XdmValue evaluate(Payload payload) throws IOException {
    try {
      return load(payload).evaluate();
    } catch (SaxonApiException e) {
      throw failure(e);
    }
  }

  private XPathSelector load(Payload payload) throws IOException, SaxonApiException {
    XPathSelector selector = executable.load();
    selector.setContextItem(payload.tree());
    for (QName name : variableNames) {
      selector.setVariable(name, valueOf(name.getLocalName(), payload.scope()));
    }
    return selector;
  }

  private XdmValue valueOf(String name, Scope scope) throws IOException, SaxonApiException {
    Variables.Variable variable = variables.byName.get(name);
    if (variable == null) {
      Message message = scope.message();
      Object value = message.headers().getOrDefault(name, message.properties().get(name));
      if (value == null && !followsSap) {
        throw new DataException(location, "$" + name + " is neither a header nor a property");
      }
      return typed(value, false);
    }
    return variable.isQuoted()
        ? new XdmAtomicValue(variable.value().render(scope))
        : typed(variable.value().value(scope), variable.isOrdered());
  }

  private XdmValue typed(@Nullable Object value, boolean isOrdered)
      throws IOException, SaxonApiException {
    if (value == null) {
      return XdmEmptySequence.getInstance();
    }
    if (value instanceof Boolean truth) {
      return new XdmAtomicValue(truth);
    }
    String plain = Template.textOf(value);
    if ((isOrdered || value instanceof Number) && Template.NUMBER.matcher(plain).matches()) {
      return new XdmAtomicValue(plain, plain.contains(".") ? ItemType.DECIMAL : ItemType.INTEGER);
    }
    return new XdmAtomicValue(plain, followsSap ? ItemType.STRING : ItemType.UNTYPED_ATOMIC);
  }

  private DataException failure(SaxonApiException e) {
    return new DataException(
        location, "the XPath " + Hints.quote(text) + " fails: " + e.getMessage(), e);
  }
}
