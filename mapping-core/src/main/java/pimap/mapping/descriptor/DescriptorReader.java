package pimap.mapping.descriptor;

import static java.util.Objects.requireNonNull;

import jakarta.xml.bind.JAXBContext;
import jakarta.xml.bind.JAXBException;
import jakarta.xml.bind.JAXBIntrospector;
import jakarta.xml.bind.Unmarshaller;
import jakarta.xml.bind.UnmarshallerHandler;
import jakarta.xml.bind.annotation.XmlRootElement;
import java.net.URL;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BinaryOperator;
import javax.xml.namespace.QName;
import javax.xml.transform.dom.DOMSource;
import javax.xml.validation.Schema;
import javax.xml.validation.SchemaFactory;
import org.glassfish.jaxb.runtime.v2.JAXBContextFactory;
import org.jspecify.annotations.Nullable;
import org.xml.sax.SAXException;
import pimap.mapping.problem.Problems;

/// Reads descriptors: fills in settings, checks against the XSD, and binds with JAXB.
///
/// An element with an unknown name, or without a required attribute, is reported and left out. One
/// reader serves many threads.
public final class DescriptorReader {
  public static final String NAMESPACE = "urn:pimap:1";

  private final List<URL> fragments;
  private final CompletableFuture<Schema> grammar;
  private final JAXBContext context;
  private final BinaryOperator<String> boundName;

  /// @param schemas XSD fragments of [#NAMESPACE], which may use each other's names
  public DescriptorReader(List<Class<?>> boundTypes, List<URL> schemas) {
    this(boundTypes, schemas, (_, name) -> name);
  }

  /// @param boundName from the local names of a parent and its child to the name that JAXB sees,
  ///   for an element that is bound to another class in each place
  public DescriptorReader(
      List<Class<?>> boundTypes, List<URL> schemas, BinaryOperator<String> boundName) {
    this.boundName = boundName;
    fragments = List.copyOf(schemas);
    // Each of the two takes a good part of a short command's time, so they run side by side.
    grammar =
        CompletableFuture.supplyAsync(() -> compile(schemas), Thread.ofPlatform().daemon()::start);
    try {
      context = new JAXBContextFactory().createContext(boundTypes.toArray(new Class<?>[0]), null);
    } catch (JAXBException e) {
      throw new IllegalStateException("descriptor classes cannot be bound: " + e, e);
    }
  }

  /// What could be bound of the file. Its mistakes go to `problems`.
  ///
  /// @param rootType a class with [XmlRootElement]
  public <T> Optional<T> read(Path file, Class<T> rootType, Settings settings, Problems problems) {
    Element root = new ElementParser(file, settings, problems).parse().orElse(null);
    try {
      return root != null && isRoot(root, rootType, problems) && check(root, problems)
          ? Optional.of(rootType.cast(bind(root)))
          : Optional.empty();
    } catch (SAXException | JAXBException | CompletionException e) {
      throw new IllegalStateException("cannot read " + file + ": " + e.getMessage(), e);
    }
  }

  private static Schema compile(List<URL> fragments) {
    try {
      return SchemaFactory.newDefaultInstance()
          .newSchema(new DOMSource(SchemaFragments.merge(fragments)));
    } catch (SAXException e) {
      throw new IllegalStateException("the descriptors' XSD is broken: " + e.getMessage(), e);
    }
  }

  private static boolean isRoot(Element root, Class<?> rootType, Problems problems) {
    String name = requireNonNull(rootType.getAnnotation(XmlRootElement.class)).name();
    if (root.name.equals(new QName(NAMESPACE, name))) {
      return true;
    }
    problems.error(
        root.location(),
        root.name.getLocalPart().equals(name)
            ? "%s needs xmlns=\"%s\"".formatted(root.tag(), NAMESPACE)
            : "the root is %s, but should be <%s xmlns=\"%s\">"
                .formatted(root.tag(), name, NAMESPACE));
    return false;
  }

  private boolean check(Element root, Problems problems) throws SAXException {
    Schema schema = grammar.join();
    if (new SchemaCheck(schema, root).isClean()) {
      return true;
    }
    boolean isFit = new NameCheck(SchemaFragments.join(fragments), problems).repair(root);
    if (isFit) {
      new SchemaCheck(schema, root).report(problems);
    }
    return isFit;
  }

  private Object bind(Element root) throws JAXBException, SAXException {
    var inHand = new AtomicReference<>(root);
    Unmarshaller unmarshaller = context.createUnmarshaller();
    // A value that does not fit its field has been reported already.
    unmarshaller.setEventHandler(_ -> true);
    unmarshaller.setListener(
        new Unmarshaller.Listener() {
          @Override
          public void beforeUnmarshal(Object target, @Nullable Object parent) {
            if (target instanceof Located located) {
              located.comesFrom(requireNonNull(inHand.get()));
            }
          }
        });
    UnmarshallerHandler handler = unmarshaller.getUnmarshallerHandler();
    root.play(handler, inHand::set, boundName);
    return JAXBIntrospector.getValue(handler.getResult());
  }
}
