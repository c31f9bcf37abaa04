package pimap.mapping.queue;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pimap.mapping.function.Options;
import pimap.mapping.function.Ordering;
import pimap.mapping.function.Run;
import pimap.mapping.function.Value;
import pimap.mapping.function.ValueLog;
import pimap.mapping.problem.ValueException;
import pimap.mapping.tape.Bytes;
import pimap.mapping.tape.Sorter;

/// `sort` and `sortByKey`, one context at a time.
final class SortCursor extends Cursor {
  /// So many entries of a context stay in registers, and the rest go to the log.
  private static final int IN_REGISTERS = 16;

  private final @Nullable Cursor keys;
  private final Cursor entries;
  private final Ordering ordering;
  private final boolean isDescending;
  private final Run run;

  private final Bytes key = new Bytes();
  private final List<Value> registers = new ArrayList<>();
  private final Value logged = new Value();
  private Value value = logged;
  private @Nullable Sorter sorter;
  private @Nullable ValueLog log;

  record Order(Ordering ordering, boolean isDescending) {
    static Order of(Options options) {
      return new Order(
          options.is("as", "numeric")
              ? Ordering.NUMBER
              : options.is("as", "text") ? Ordering.TEXT : Ordering.TEXT_IGNORING_CASE,
          options.is("order", "descending"));
    }
  }

  /// @param keys null where the entries are their own keys
  SortCursor(@Nullable Cursor keys, Cursor entries, Order order, Run run) {
    this.keys = keys;
    this.entries = entries;
    this.run = run;
    ordering = order.ordering();
    isDescending = order.isDescending();
  }

  @Override
  Step next() {
    Sorter sorted = sorter != null ? sorter : sortNextContext();
    if (sorted == null) {
      return Step.END;
    }
    if (sorted.next()) {
      value = read(sorted.item());
      sorter = sorted;
      return Step.ENTRY;
    }
    run.workspace().giveBack(sorted);
    sorter = null;
    return Step.CONTEXT_END;
  }

  @Override
  Value value() {
    return value;
  }

  private @Nullable Sorter sortNextContext() {
    Step step = advance();
    if (step == Step.END) {
      return null;
    }
    Sorter sorted = run.workspace().borrowSorter();

    for (long count = 0; step == Step.ENTRY; step = advance(), count++) {
      Value by = (keys != null ? keys : entries).value();
      if (keys != null && ordering == Ordering.NUMBER && by.isSuppress()) {
        throw new ValueException("sortByKey: a numeric key is SUPPRESS");
      }
      key.clear();
      ordering.appendKey(by, isDescending, run.zone(), key);
      sorted.add(key, keep(entries.value(), count));
    }
    sorted.sort();
    return sorted;
  }

  /// Gives a register's number, inverted, or an address in the log.
  private long keep(Value entry, long place) {
    if (place >= IN_REGISTERS) {
      if (log == null) {
        log = new ValueLog(run.workspace());
      }
      if (place == IN_REGISTERS) {
        log.clear();
      }
      long address = log.end();
      log.add(entry);
      return address;
    }
    if (place == registers.size()) {
      registers.add(new Value());
    }
    registers.get((int) place).set(entry);
    return ~place;
  }

  private Value read(long item) {
    if (item < 0) {
      return registers.get((int) ~item);
    }
    requireNonNull(log).read(item, logged);
    return logged;
  }

  private Step advance() {
    Step step = entries.next();
    Step ofKeys = keys == null ? step : keys.next();
    if ((step == Step.ENTRY) != (ofKeys == Step.ENTRY)) {
      throw new ValueException(
          "sortByKey: a context has "
              + (step == Step.ENTRY ? "more values than keys" : "more keys than values"));
    }
    return step == Step.END ? ofKeys : step;
  }
}
