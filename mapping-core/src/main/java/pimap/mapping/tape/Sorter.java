package pimap.mapping.tape;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/// A stable sort of numbers by byte keys, in sorted runs on pages when they outgrow memory.
///
/// Add all, call [#sort], then read with [#next] and [#item].
public final class Sorter {
  /// Below this, inserting beats merging.
  private static final int SHORT_RANGE = 16;

  private static final int BYTES_PER_ITEM = 28;

  private final Workspace workspace;
  private final long memoryBytes;
  private final Bytes keys = new Bytes();
  private int[] keyStarts = new int[SHORT_RANGE + 1];

  /// The first eight bytes of each key, which settle most comparisons.
  private long[] heads = new long[SHORT_RANGE];

  private long[] items = new long[SHORT_RANGE];
  private int[] order = new int[SHORT_RANGE];
  private int count;
  private int position;
  private @Nullable SortedRuns runs;

  Sorter(Workspace workspace, long memoryBytes) {
    this.workspace = workspace;
    this.memoryBytes = Math.min(memoryBytes, 1 << 28);
    keys.clear();
  }

  public void add(Bytes key, long item) {
    if (count >= SHORT_RANGE && keys.length() + (long) count * BYTES_PER_ITEM > memoryBytes) {
      writeRun();
    }
    if (count == items.length) {
      keyStarts = Arrays.copyOf(keyStarts, count * 2 + 1);
      heads = Arrays.copyOf(heads, count * 2);
      items = Arrays.copyOf(items, count * 2);
      order = Arrays.copyOf(order, count * 2);
    }
    keys.append(key);
    heads[count] = key.head();
    items[count] = item;
    order[count] = count;
    keyStarts[++count] = keys.length();
  }

  /// Ends the adding, and gives the number of items.
  public long sort() {
    position = -1;
    if (runs == null || runs.size() == 0) {
      sortInMemory();
      return count;
    }
    writeRun().startMerging();
    return runs.size();
  }

  public boolean next() {
    return count > 0 ? ++position < count : runs != null && runs.next();
  }

  public long item() {
    return count > 0 ? items[order[position]] : requireNonNull(runs).item();
  }

  void clear() {
    keys.clear();
    count = 0;
    if (runs != null) {
      runs.clear();
    }
  }

  private SortedRuns writeRun() {
    if (runs == null) {
      runs = new SortedRuns(workspace.newPages());
    }
    sortInMemory();
    runs.startRun();
    var key = new Bytes();
    for (int i = 0; i < count; i++) {
      int entry = order[i];
      key.view(keys.array(), keyStarts[entry], keyStarts[entry + 1] - keyStarts[entry]);
      runs.add(key, items[entry]);
    }
    keys.clear();
    count = 0;
    return runs;
  }

  private void sortInMemory() {
    if (count <= SHORT_RANGE) {
      insertionSort(order, 0, count);
    } else {
      mergeSort(Arrays.copyOf(order, count), order, 0, count);
    }
  }

  /// The JDK sorts an `int[]` only by value, and boxing a million entries costs more than this.
  private void mergeSort(int[] from, int[] to, int start, int end) {
    if (end - start <= SHORT_RANGE) {
      insertionSort(to, start, end);
      return;
    }
    int middle = (start + end) >>> 1;
    mergeSort(to, from, start, middle);
    mergeSort(to, from, middle, end);
    int left = start;
    int right = middle;
    for (int i = start; i < end; i++) {
      boolean takesRight = left == middle || (right < end && isAfter(from[left], from[right]));
      to[i] = takesRight ? from[right++] : from[left++];
    }
  }

  private void insertionSort(int[] entries, int start, int end) {
    for (int i = start + 1; i < end; i++) {
      int entry = entries[i];
      int place = i;
      while (place > start && isAfter(entries[place - 1], entry)) {
        entries[place] = entries[place - 1];
        place--;
      }
      entries[place] = entry;
    }
  }

  private boolean isAfter(int a, int b) {
    if (heads[a] != heads[b]) {
      return Long.compareUnsigned(heads[a], heads[b]) > 0;
    }
    byte[] all = keys.array();
    return Arrays.compareUnsigned(
            all, keyStarts[a], keyStarts[a + 1], all, keyStarts[b], keyStarts[b + 1])
        > 0;
  }
}
