package pimap.benchmarks.peers;

import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;

/// A compiled mapping, of whatever make.
@FunctionalInterface
public interface Mapper {
  void map(InputStream in, OutputStream out) throws Exception;

  /// Each make has a class of its own, so that a process loads only the one that it runs.
  ///
  /// @param program the descriptor or stylesheet, for the makes that have one
  static Mapper of(String make, Path program) throws Exception {
    return switch (make) {
      case "pimap" -> PimapMappers.mapping(program);
      case "pimap-csv" -> PimapMappers.csv();
      case "xsltc" -> StylesheetMapper.onXsltc(program);
      case "saxon" -> SaxonMappers.xml(program);
      case "saxon-text" -> SaxonMappers.text(program);
      case "jaxb" -> new JaxbOrders();
      case "parse" -> new OnlyParsing();
      case "stax" -> new StaxOrders();
      default -> throw new IllegalArgumentException(make);
    };
  }
}
