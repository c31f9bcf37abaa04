package pimap.mapping.format;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/// Eight bytes as one number, with the first byte lowest.
///
/// A test marks the high bit of the first byte that passes it, and may mark any later byte.
public final class Words {
  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final long ONES = 0x0101010101010101L;

  private Words() {}

  public static long get(byte[] bytes, int index) {
    return (long) LONGS.get(bytes, index);
  }

  public static void set(byte[] bytes, int index, long word) {
    LONGS.set(bytes, index, word);
  }

  /// As `System.arraycopy`, which takes longer to start than this to end on a short text. It may
  /// overwrite up to sixteen bytes after the copy.
  public static void copy(byte[] from, int offset, byte[] to, int start, int length) {
    if (length <= 16 && offset <= from.length - 16 && start <= to.length - 16) {
      long second = get(from, offset + 8);
      set(to, start, get(from, offset));
      set(to, start + 8, second);
    } else {
      System.arraycopy(from, offset, to, start, length);
    }
  }

  static long repeated(int oneByte) {
    return ONES * oneByte;
  }

  /// @param limit at most 128
  static long below(long word, int limit) {
    return (word - repeated(limit)) & ~word & repeated(0x80);
  }

  static long equalTo(long word, int oneByte) {
    return below(word ^ repeated(oneByte), 1);
  }

  /// Marks exactly the bytes that are not ASCII digits.
  public static long nonDigits(long word) {
    long distances = word ^ repeated('0');
    return (((distances & repeated(0x7F)) + repeated(0x80 - 10)) | distances) & repeated(0x80);
  }

  /// @param count at least 1
  public static long firstBytes(long word, int count) {
    return word & (-1L >>> (Math.max(0, Long.BYTES - count) * Byte.SIZE));
  }
}
