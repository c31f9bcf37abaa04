package pimap.importer.export;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import pimap.flow.step.ZipEntries;
import pimap.mapping.problem.DataException;
import pimap.mapping.problem.Location;

/// Unpacks one archive, and those nested in it, in memory and within one budget.
public final class Zips {
  private static final int GREATEST_EXPANSION = 200;

  /// Small archives of repetitive XML can expand far more, and harm nobody.
  private static final long ALWAYS_ALLOWED = 32L << 20;

  /// About what an entry's name takes, so that empty files count too.
  private static final int ENTRY_OVERHEAD = 128;

  private static final int LONGEST_END_RECORD = 22 + 0xFFFF;

  private final String source;
  private final long limit;
  private long unpacked;

  public Zips(String source, long packedSize) {
    this.source = source;
    limit =
        Math.min(
            Math.max(ALWAYS_ALLOWED, packedSize * GREATEST_EXPANSION),
            Runtime.getRuntime().maxMemory() / 4);
  }

  public static boolean isZip(byte[] bytes) {
    return bytes.length > 4 && bytes[0] == 'P' && bytes[1] == 'K' && bytes[2] == 3 && bytes[3] == 4;
  }

  /// The files by name.
  ///
  /// @throws DataException if the archive is broken or expands too far
  public Map<String, byte[]> entries(byte[] zip) {
    var entries = new TreeMap<String, byte[]>();
    ZipEntries.Visitor<byte[]> keep =
        (name, bytes) -> entries.put(name.replace('\\', '/').replaceFirst("^/+", ""), bytes);
    try {
      if (hasDirectory(zip)) {
        ZipEntries.read(new SeekableInMemoryByteChannel(zip), this::read, keep, this::broken);
      } else {
        readInOrder(zip, keep);
      }
    } catch (IOException | IllegalArgumentException e) {
      throw broken(e);
    }
    return entries;
  }

  private static boolean hasDirectory(byte[] zip) {
    int tail = Math.min(zip.length, LONGEST_END_RECORD);
    return new String(zip, zip.length - tail, tail, StandardCharsets.ISO_8859_1).contains("PK\5\6");
  }

  /// Tenants export some artifacts as entries alone, without the directory at the end.
  private void readInOrder(byte[] zip, ZipEntries.Visitor<byte[]> visitor) throws IOException {
    try (var in = new ZipInputStream(new ByteArrayInputStream(zip), ZipEntries.OLD_ENCODING)) {
      for (ZipEntry entry; (entry = in.getNextEntry()) != null; ) {
        byte[] bytes = read(in);
        if (!entry.isDirectory()) {
          visitor.visit(entry.getName(), bytes);
        }
      }
    }
  }

  private byte[] read(InputStream entry) throws IOException {
    byte[] bytes = entry.readNBytes(Math.clamp(limit - unpacked + 1, 1, Integer.MAX_VALUE - 8));
    unpacked += bytes.length + ENTRY_OVERHEAD;
    if (unpacked > limit) {
      throw new DataException(
          new Location(source, 0),
          "the archive expands to more than %d MB; the limit is %d times its size, and a quarter of the heap"
              .formatted(limit >> 20, GREATEST_EXPANSION));
    }
    return bytes;
  }

  private DataException broken(Exception cause) {
    return new DataException(
        new Location(source, 0), "the archive is broken: " + cause.getMessage(), cause);
  }
}
