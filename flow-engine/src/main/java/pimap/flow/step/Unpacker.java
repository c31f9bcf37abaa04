package pimap.flow.step;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.util.Objects;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import pimap.flow.message.Body;
import pimap.flow.message.BodyWriter;
import pimap.mapping.descriptor.Settings;
import pimap.mapping.problem.DataException;
import pimap.mapping.problem.Location;

/// Unpacks one archive, and refuses it as soon as it grows past its limit.
public final class Unpacker {
  /// Small, repetitive documents are ordinary, and do no harm however well they pack.
  private static final long ALWAYS_ALLOWED = 1 << 20;

  private final Body archive;
  private final long factor;
  private long room;

  /// Takes one entry of an archive.
  @FunctionalInterface
  public interface Visitor {
    void visit(String name, Body content) throws IOException;
  }

  public Unpacker(Body archive, Settings settings) {
    this.archive = archive;
    factor = settings.number("limit.expansion", 200);
    room =
        Math.min(
            Math.max(ALWAYS_ALLOWED, (long) ((double) factor * archive.size())),
            settings.limits().messageBytes());
  }

  public Body gunzip() throws IOException {
    try (var stream = new GZIPInputStream(archive.open(), 8192)) {
      return copy(stream).named(archive.name());
    } catch (ZipException | EOFException e) {
      throw broken("gzip", e);
    }
  }

  /// Visits the files of a zip archive in order. Folders are left out.
  public void unzip(Visitor visitor) throws IOException {
    try (FileChannel file = BodyWriter.temporaryFile()) {
      archive.writeTo(Channels.newOutputStream(file));
      ZipEntries.read(
          file,
          this::copy,
          (name, content) -> visitor.visit(name, content.named(archive.name() + "/" + name)),
          fault -> broken("zip", fault));
    }
  }

  /// Reads what a stream unpacks from the archive.
  public Body copy(InputStream content) throws IOException {
    var out = new BodyWriter();
    var buffer = new byte[8192];
    for (int count; (count = content.read(buffer)) >= 0; ) {
      room -= count;
      if (room < 0) {
        throw new DataException(
            new Location(archive.name(), 0),
            "the archive expands more than %d-fold (setting limit.expansion), or past limit.message-bytes"
                .formatted(factor));
      }
      out.write(buffer, 0, count);
    }
    return out.toBody();
  }

  private DataException broken(String format, Exception cause) {
    return new DataException(
        new Location(archive.name(), 0),
        "not a whole "
            + format
            + " archive: "
            + Objects.toString(cause.getMessage(), "it ends early"),
        cause);
  }
}
