package pimap.mapping.value;

import static java.util.Objects.requireNonNull;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import pimap.mapping.format.DocumentWriter;
import pimap.mapping.function.Run;
import pimap.mapping.function.Value;
import pimap.mapping.output.Messages;
import pimap.mapping.problem.DataException;
import pimap.mapping.problem.ValueException;
import pimap.mapping.tape.Source;

/// Where one run stands. Compiled rules are shared by threads, so all that changes is here.
final class Frame {
  final Run run;
  final Source source;
  final Messages messages;

  /// Fields share one register, since none is written while another is.
  final Value fieldValue = new Value();

  /// The node of the innermost `each`: `current()`.
  long record;

  /// The node that relative paths start at: `.`.
  long focus;

  long position = 1;
  long last = 1;

  private final @Nullable Object[] slots;
  private @Nullable DocumentWriter writer;

  Frame(Run run, Messages messages, int slotCount) {
    this.run = run;
    this.messages = messages;
    source = run.source();
    slots = new Object[slotCount];
    record = source.document();
    focus = record;
  }

  DocumentWriter writer() {
    return requireNonNull(writer);
  }

  void writeTo(DocumentWriter message) {
    writer = message;
  }

  /// The registers that one place in an expression keeps for the whole run.
  Value[] registers(int slot, int count) {
    Object known = slots[slot];
    return known != null ? (Value[]) known : newRegisters(slot, count);
  }

  Value register(int slot) {
    return registers(slot, 1)[0];
  }

  @SuppressWarnings("unchecked") // Each slot holds one type.
  <T> T state(int slot, Function<Frame, T> initial) {
    Object known = slots[slot];
    if (known == null) {
      known = initial.apply(this);
      slots[slot] = known;
    }
    return (T) known;
  }

  /// An error about a source node.
  ValueException wrong(long node, String complaint) {
    focus = node;
    return new ValueException(source.path(node) + " " + complaint);
  }

  /// Nothing restores the focus while an exception travels, so it is still where the fault was.
  DataException failure(ValueException fault, String rule) {
    return run.failure(fault, focus, rule);
  }

  private Value[] newRegisters(int slot, int count) {
    var registers = new Value[count];
    for (int i = 0; i < count; i++) {
      registers[i] = new Value();
    }
    slots[slot] = registers;
    return registers;
  }
}
