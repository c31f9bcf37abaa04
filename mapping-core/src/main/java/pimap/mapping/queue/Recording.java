package pimap.mapping.queue;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import pimap.mapping.function.Value;
import pimap.mapping.function.ValueLog;
import pimap.mapping.problem.ValueException;
import pimap.mapping.queue.Cursor.Step;
import pimap.mapping.tape.Workspace;

/// A queue that is computed once, as far as its foremost reader needs, and read by any number.
final class Recording {
  private static final int CONTEXT_END = 0;
  private static final int FIRST_FAULT = 1;

  private final ValueLog log;
  private final List<ValueException> faults = new ArrayList<>();

  /// Adds some more, or says that there is no more.
  private final BooleanSupplier producer;

  private @Nullable ValueException broken;

  Recording(Workspace workspace, BooleanSupplier producer) {
    log = new ValueLog(workspace);
    this.producer = producer;
  }

  Recording(Workspace workspace, Cursor source) {
    log = new ValueLog(workspace);
    producer = () -> copyStep(source);
  }

  void add(Value entry) {
    log.add(entry);
  }

  void endContext() {
    log.addMark(CONTEXT_END);
  }

  private boolean copyStep(Cursor source) {
    Step step = source.next();
    if (step == Step.CONTEXT_END) {
      endContext();
    } else if (step == Step.ENTRY) {
      try {
        add(source.value());
      } catch (ValueException e) {
        log.addMark(FIRST_FAULT + (long) faults.size());
        faults.add(e);
      }
    }
    return step != Step.END;
  }

  /// A failure stays, for one reader may pass over it while another must not.
  private boolean produce() {
    if (broken == null) {
      try {
        return producer.getAsBoolean();
      } catch (ValueException e) {
        broken = e;
      }
    }
    throw broken;
  }

  Cursor newReader() {
    return new Cursor() {
      private final Held entry = new Held();
      private long address = log.start();

      @Override
      Step next() {
        if (address == log.end() && !produce()) {
          return Step.END;
        }
        long mark = log.markAt(address);
        if (mark < 0) {
          address = log.read(address, entry.fill());
          return Step.ENTRY;
        }
        address += Long.BYTES;
        if (mark == CONTEXT_END) {
          return Step.CONTEXT_END;
        }
        entry.fail(faults.get((int) mark - FIRST_FAULT));
        return Step.ENTRY;
      }

      @Override
      Value value() {
        return entry.value();
      }
    };
  }
}
