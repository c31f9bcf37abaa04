package pimap.flow.spi;

import java.net.URL;
import pimap.mapping.descriptor.Located;

/// An element that a jar adds to flow descriptors.
///
/// All types are made at start-up, so one must load its libraries only when it is used.
///
/// @param <D> its JAXB class
public interface ElementType<D extends Located> {
  /// The name that users write.
  String element();

  /// The JAXB class. Its `@XmlRootElement` has a name of its own, such as `file-sender`, in the
  /// namespace `urn:pimap:1`.
  Class<D> descriptor();

  /// An XSD fragment with a complex type that is named as that root element. Types may share one.
  ///
  /// It can refer to the groups `steps` and `receiver`, the attribute group `step`, and the simple
  /// type `duration`.
  URL schema();
}
