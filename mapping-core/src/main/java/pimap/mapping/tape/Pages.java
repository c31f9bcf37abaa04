package pimap.mapping.tape;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import pimap.mapping.format.Words;

/// Flat memory of any size, of which only so much stays on the heap.
///
/// Blocks start at multiples of eight, so no number spans two pages. Address 0 means "none". A page
/// that is spilled is dropped and not reused, so a view of it stays true.
public final class Pages implements AutoCloseable {
  /// Small, since a sort or join over spilled pages reads a whole one for each record.
  static final int PAGE_SIZE = 8192;

  private static final int SHIFT = Integer.numberOfTrailingZeros(PAGE_SIZE);
  private static final int FIRST_ADDRESS = 8;

  /// So many pages are not counted, which keeps small messages off the shared counter.
  private static final int UNCOUNTED_PAGES = 64;

  /// All messages together keep to a third of the heap.
  private static final AtomicLong SHARED_PAGES =
      new AtomicLong(Runtime.getRuntime().maxMemory() / 3 / PAGE_SIZE);

  /// For a small message, making its first pages would take longer than filling them.
  private static final ThreadLocal<Deque<byte[]>> SPARE_PAGES =
      ThreadLocal.withInitial(ArrayDeque::new);

  private static final int MOST_SPARE_PAGES = 16;

  private final long mostResident;
  private byte[] @Nullable [] readable = new byte[4][];

  /// The resident pages that differ from their copy on disk.
  private byte[] @Nullable [] writable = new byte[4][];

  private final Deque<Integer> resident = new ArrayDeque<>(4);
  private @Nullable SpillFile spilled;
  private long size = FIRST_ADDRESS;

  Pages(long memoryBytes) {
    mostResident = Math.max(2, memoryBytes / PAGE_SIZE);
  }

  /// The address of a new block, whose content is undefined.
  public long allocate(long bytes) {
    long address = size;
    size = (address + bytes + 7) & ~7L;
    return address;
  }

  long allocateZeroed(long bytes) {
    long address = allocate(bytes);
    for (long at = address; at < size; ) {
      int start = offset(at);
      int end = (int) Math.min(PAGE_SIZE, start + (size - at));
      Arrays.fill(pageToWrite(at), start, end, (byte) 0);
      at += end - start;
    }
    return address;
  }

  /// The address that the next block will get.
  public long end() {
    return size;
  }

  /// Frees the block at this address and all later ones.
  void truncate(long address) {
    size = address;
  }

  public void clear() {
    size = FIRST_ADDRESS;
  }

  public long getLong(long address) {
    return Words.get(pageToRead(address), offset(address));
  }

  public void putLong(long address, long value) {
    Words.set(pageToWrite(address), offset(address), value);
  }

  void putLongs(long address, long first, long second, long third) {
    int start = offset(address);
    if (start <= PAGE_SIZE - 24) {
      byte[] page = pageToWrite(address);
      Words.set(page, start, first);
      Words.set(page, start + 8, second);
      Words.set(page, start + 16, third);
    } else {
      putLong(address, first);
      putLong(address + 8, second);
      putLong(address + 16, third);
    }
  }

  boolean putIfZero(long address, long value) {
    byte[] page = pageToWrite(address);
    boolean isZero = Words.get(page, offset(address)) == 0;
    if (isZero) {
      Words.set(page, offset(address), value);
    }
    return isZero;
  }

  void write(long address, byte[] from, int start, int length) {
    for (int done = 0; done < length; ) {
      int count = Math.min(length - done, PAGE_SIZE - offset(address + done));
      System.arraycopy(
          from, start + done, pageToWrite(address + done), offset(address + done), count);
      done += count;
    }
  }

  /// Shows as many bytes in `out` as the low half of the number before them says, and gives that
  /// length. It copies them only if they span pages, and shows nothing for a negative length.
  int readAfterLength(long address, Bytes out) {
    byte[] page = pageToRead(address);
    int start = offset(address) + Long.BYTES;
    int length = (int) Words.get(page, start - Long.BYTES);
    if (length > PAGE_SIZE - start) {
      readAcrossPages(address + Long.BYTES, length, out);
    } else if (length >= 0) {
      out.view(page, start, length);
    }
    return length;
  }

  private void readAcrossPages(long address, int length, Bytes out) {
    out.clear();
    out.extend(length);
    for (int done = 0; done < length; ) {
      int count = Math.min(length - done, PAGE_SIZE - offset(address + done));
      System.arraycopy(
          pageToRead(address + done), offset(address + done), out.array(), done, count);
      done += count;
    }
  }

  public void appendLong(long value) {
    putLong(allocate(8), value);
  }

  /// Appends a block that knows its length.
  public void appendBytes(Bytes bytes) {
    appendLong(bytes.length());
    write(allocate(bytes.length()), bytes.array(), bytes.offset(), bytes.length());
  }

  /// Reads what [#appendBytes] wrote, and gives the address of the block after it.
  public long readBytes(long address, Bytes out) {
    int length = readAfterLength(address, out);
    return (address + 8 + length + 7) & ~7L;
  }

  static int offset(long address) {
    return (int) address & (PAGE_SIZE - 1);
  }

  private byte[] pageToRead(long address) {
    int number = (int) (address >>> SHIFT);
    byte[] page = number < readable.length ? readable[number] : null;
    return page != null ? page : load(number);
  }

  byte[] pageToWrite(long address) {
    int number = (int) (address >>> SHIFT);
    byte[] page = number < writable.length ? writable[number] : null;
    if (page == null) {
      page = pageToRead(address);
      writable[number] = page;
    }
    return page;
  }

  private byte[] load(int number) {
    if (number >= readable.length) {
      readable = Arrays.copyOf(readable, number * 2);
      writable = Arrays.copyOf(writable, number * 2);
    }
    if (!mayGrow()) {
      spill(resident.removeFirst());
    }
    byte[] spare = number == 0 ? SPARE_PAGES.get().poll() : null;
    byte[] page = spare != null ? spare : new byte[PAGE_SIZE];
    if (spilled != null) {
      spilled.read(number, page);
    }
    readable[number] = page;
    resident.addLast(number);
    return page;
  }

  private boolean mayGrow() {
    return resident.size() < mostResident
        && (resident.size() < UNCOUNTED_PAGES
            || SHARED_PAGES.getAndUpdate(left -> Math.max(0, left - 1)) > 0);
  }

  private void spill(int number) {
    byte[] changed = writable[number];
    if (changed != null) {
      if (spilled == null) {
        spilled = new SpillFile();
      }
      spilled.write(number, changed);
    }
    readable[number] = null;
    writable[number] = null;
  }

  @Override
  public void close() {
    if (resident.size() > UNCOUNTED_PAGES) {
      SHARED_PAGES.addAndGet(resident.size() - UNCOUNTED_PAGES);
    }
    resident.clear();
    if (readable[0] != null && SPARE_PAGES.get().size() < MOST_SPARE_PAGES) {
      SPARE_PAGES.get().push(readable[0]);
    }
    readable[0] = null;
    writable[0] = null;
    if (spilled != null) {
      spilled.close();
    }
  }
}
