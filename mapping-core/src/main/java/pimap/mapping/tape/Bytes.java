package pimap.mapping.tape;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import pimap.mapping.format.Words;

/// A reusable run of bytes: a view of an array that does not change, or built in a buffer of its
/// own.
@SuppressWarnings("ReferenceEquality") // Which array a view is of is what matters.
public final class Bytes implements Comparable<Bytes> {
  private static final byte[] NONE = new byte[0];

  private byte[] array = NONE;
  private int offset;
  private int length;
  private byte[] buffer = NONE;

  public static Bytes of(String text) {
    var bytes = new Bytes();
    bytes.view(text.getBytes(UTF_8));
    return bytes;
  }

  public byte[] array() {
    return array;
  }

  public int offset() {
    return offset;
  }

  public int length() {
    return length;
  }

  public byte at(int index) {
    return array[offset + index];
  }

  public void view(byte[] unchanging) {
    view(unchanging, 0, unchanging.length);
  }

  public void view(byte[] unchanging, int from, int count) {
    // Storing a reference costs a barrier, and most views are of the same page.
    if (array != unchanging) {
      array = unchanging;
    }
    offset = from;
    length = count;
  }

  /// Takes over the other's content, which then may change freely.
  public void set(Bytes other) {
    if (other.array == other.buffer) {
      clear();
      append(other);
    } else {
      view(other.array, other.offset, other.length);
    }
  }

  /// Keeps only a part.
  public void narrow(int from, int to) {
    offset += from;
    length = to - from;
  }

  /// Starts to build. Only then may bytes be appended.
  public void clear() {
    view(buffer, 0, 0);
  }

  /// Appends room for so many bytes, and says where in [#array] it starts.
  public int extend(int count) {
    int start = length;
    if (count > buffer.length - start) {
      long wanted = Math.max(64, Math.max((long) start + count, start + (start >> 1)));
      buffer = Arrays.copyOf(buffer, Math.toIntExact(wanted));
      array = buffer;
    }
    length = start + count;
    return start;
  }

  public void append(int oneByte) {
    int start = extend(1);
    buffer[start] = (byte) oneByte;
  }

  public void append(Bytes other) {
    int start = extend(other.length);
    Words.copy(other.array, other.offset, buffer, start, other.length);
  }

  /// The first eight bytes, padded with zeros, as an unsigned number that sorts as they do.
  long head() {
    if (length >= Long.BYTES) {
      return Long.reverseBytes(Words.get(array, offset));
    }
    long head = 0;
    for (int i = 0; i < length; i++) {
      head |= (at(i) & 0xFFL) << (56 - 8 * i);
    }
    return head;
  }

  /// Where the content starts once white space is left out.
  public int trimmedStart() {
    int start = 0;
    while (start < length && (at(start) & 0xFF) <= ' ') {
      start++;
    }
    return start;
  }

  /// Where the content ends once white space is left out; never before [#trimmedStart].
  public int trimmedEnd() {
    int end = length;
    while (end > 0 && (at(end - 1) & 0xFF) <= ' ') {
      end--;
    }
    return end == 0 ? length : end;
  }

  @Override
  public int compareTo(Bytes other) {
    return Arrays.compareUnsigned(
        array, offset, offset + length, other.array, other.offset, other.offset + other.length);
  }

  @Override
  public boolean equals(@Nullable Object object) {
    return object instanceof Bytes other
        && length == other.length
        && Arrays.equals(
            array, offset, offset + length, other.array, other.offset, other.offset + length);
  }

  @Override
  public int hashCode() {
    int hash = 0;
    for (int i = offset; i < offset + length; i++) {
      hash = 31 * hash + array[i];
    }
    return hash;
  }

  @Override
  public String toString() {
    return new String(array, offset, length, UTF_8);
  }
}
