package pimap.flow.message;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/// Any number of packed messages in order, on disk once they are many.
///
/// @param <T> a tag for each message. There must be few distinct ones
public final class MessageSpool<T> {
  /// A larger body is a file already, and is not copied.
  private static final int LARGEST_COPIED = 4 << 20;

  private final BodyWriter bytes = new BodyWriter();
  private final DataOutputStream out = new DataOutputStream(bytes);
  private final List<T> tags = new ArrayList<>();
  private final List<Body> largeBodies = new ArrayList<>();
  private long size;

  /// Takes the messages one after another.
  @FunctionalInterface
  public interface Reader<T> {
    void accept(T tag, Packed message) throws IOException;
  }

  public void add(T tag, Packed message) throws IOException {
    if (!tags.contains(tag)) {
      tags.add(tag);
    }
    out.writeInt(tags.indexOf(tag));
    Values.writeBytes(out, message.envelope());
    if (message.body().size() > LARGEST_COPIED) {
      out.writeInt(-1);
      largeBodies.add(message.body());
    } else {
      out.writeInt((int) message.body().size());
      message.body().writeTo(out);
    }
    size++;
  }

  public long size() {
    return size;
  }

  public void forEach(Reader<T> reader) throws IOException {
    Iterator<Body> large = largeBodies.iterator();
    try (var in = new DataInputStream(bytes.toBody().open())) {
      for (long left = size; left > 0; left--) {
        T tag = tags.get(in.readInt());
        byte[] envelope = Values.readBytes(in);
        int length = in.readInt();
        Body body = length < 0 ? large.next() : Body.of(in.readNBytes(length));
        reader.accept(tag, new Packed(envelope, body));
      }
    }
  }
}
