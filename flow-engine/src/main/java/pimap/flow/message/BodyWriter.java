package pimap.flow.message;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/// Makes a [Body], in memory while it is small and then in a temporary file.
public final class BodyWriter extends OutputStream {
  /// Hundreds of messages can be in hand at once, also in a small heap.
  private static final int MOST_IN_MEMORY = 256 * 1024;

  private byte[] buffer = new byte[0];
  private int buffered;
  private long spilled;
  private @Nullable FileChannel file;

  @Override
  public void write(int oneByte) throws IOException {
    if (buffered == buffer.length) {
      makeRoom(1);
    }
    buffer[buffered++] = (byte) oneByte;
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    for (int done = 0; done < length; ) {
      if (buffered == buffer.length) {
        makeRoom(length - done);
      }
      int count = Math.min(length - done, buffer.length - buffered);
      System.arraycopy(bytes, offset + done, buffer, buffered, count);
      buffered += count;
      done += count;
    }
  }

  public long size() {
    return spilled + buffered;
  }

  /// What has been written so far.
  public Body toBody() throws IOException {
    if (file == null) {
      return Body.of(Arrays.copyOf(buffer, buffered));
    }
    FileChannel channel = spill();
    long size = spilled;
    return Body.of(size, () -> new BufferedInputStream(new FileSlice(channel, size), 1 << 16));
  }

  private void makeRoom(int wanted) throws IOException {
    if (buffer.length < MOST_IN_MEMORY) {
      long size = Math.max((long) buffered + wanted, 2L * buffer.length);
      buffer = Arrays.copyOf(buffer, Math.clamp(size, 256, MOST_IN_MEMORY));
    } else {
      spill();
    }
  }

  /// A file that loses its name at once, and its space when nothing refers to the channel.
  public static FileChannel temporaryFile() throws IOException {
    return FileChannel.open(
        Files.createTempFile("pimap", ".body"),
        StandardOpenOption.READ,
        StandardOpenOption.WRITE,
        StandardOpenOption.DELETE_ON_CLOSE);
  }

  private FileChannel spill() throws IOException {
    if (file == null) {
      file = temporaryFile();
    }
    for (var rest = ByteBuffer.wrap(buffer, 0, buffered); rest.hasRemaining(); ) {
      spilled += file.write(rest, spilled);
    }
    buffered = 0;
    return file;
  }

  private static final class FileSlice extends InputStream {
    private final FileChannel file;
    private final long end;
    private long position;

    FileSlice(FileChannel file, long end) {
      this.file = file;
      this.end = end;
    }

    @Override
    public int read() throws IOException {
      byte[] one = new byte[1];
      return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
      if (position >= end) {
        return -1;
      }
      int wanted = (int) Math.min(length, end - position);
      int count = file.read(ByteBuffer.wrap(into, offset, wanted), position);
      position += Math.max(count, 0);
      return count;
    }
  }
}
