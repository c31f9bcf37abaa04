package pimap.flow.step;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.Charset;
import java.util.Collections;
import java.util.function.Function;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;

/// Reads a zip archive by its directory. Read as a stream, one that is cut off would seem whole,
/// and an entry that is stored without its size could not be read.
public final class ZipEntries {
  /// That of names which are not marked as UTF-8.
  public static final Charset OLD_ENCODING = Charset.forName("IBM437");

  /// Reads one file's content to its end.
  @FunctionalInterface
  public interface Reader<T> {
    T read(InputStream content) throws IOException;
  }

  /// Takes one file, once its checksum has been found right.
  @FunctionalInterface
  public interface Visitor<T> {
    void visit(String name, T content) throws IOException;
  }

  private ZipEntries() {}

  /// Visits the files in the order of the directory. Folders are left out.
  ///
  /// @param broken makes the error for a fault of the archive
  public static <T> void read(
      SeekableByteChannel archive,
      Reader<T> reader,
      Visitor<T> visitor,
      Function<IOException, RuntimeException> broken)
      throws IOException {
    try (ZipFile zip = open(archive, broken)) {
      for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
        if (entry.isDirectory()) {
          continue;
        }
        T content;
        try (var in = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
          content = reader.read(in);
          if (in.getChecksum().getValue() != entry.getCrc()) {
            throw new ZipException(entry.getName() + " has a wrong checksum");
          }
        } catch (ZipException | EOFException e) {
          throw broken.apply(e);
        }
        visitor.visit(entry.getName(), content);
      }
    }
  }

  private static ZipFile open(
      SeekableByteChannel archive, Function<IOException, RuntimeException> broken) {
    try {

      return ZipFile.builder().setSeekableByteChannel(archive).setCharset(OLD_ENCODING).get();
    } catch (IOException e) {
      throw broken.apply(new IOException("it has no whole directory at its end", e));
    }
  }
}
