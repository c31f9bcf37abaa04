package pimap.flow.spi;

import static java.util.Objects.requireNonNull;

import java.net.URL;
import pimap.mapping.descriptor.Located;

/// An element type whose XSD fragment lies beside its class.
public abstract class NamedElement<D extends Located> implements ElementType<D> {
  private final String element;
  private final Class<D> descriptor;
  private final String fragment;

  protected NamedElement(String element, Class<D> descriptor, String fragment) {
    this.element = element;
    this.descriptor = descriptor;
    this.fragment = fragment;
  }

  @Override
  public final String element() {
    return element;
  }

  @Override
  public final Class<D> descriptor() {
    return descriptor;
  }

  @Override
  public final URL schema() {
    return requireNonNull(getClass().getResource(fragment));
  }
}
