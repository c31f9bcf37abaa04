package pimap.mapping.queue;

import java.util.function.Consumer;
import pimap.mapping.function.Value;

/// A generator that computes a value of its own for each request.
final class GeneratorCursor extends Cursor {
  private final Consumer<Value> supply;
  private final Value value = new Value();
  private boolean isComputed;

  GeneratorCursor(Consumer<Value> supply) {
    this.supply = supply;
  }

  static Queue constant(String text) {
    Value constant = Value.constant(text);
    return Queue.generator(_ -> {
      var own = new Value();
      own.set(constant);
      return showing(own);
    });
  }

  /// Gives whatever the register holds at the time.
  static Cursor showing(Value register) {
    return new Cursor() {
      @Override
      Step next() {
        return Step.ENTRY;
      }

      @Override
      Value value() {
        return register;
      }
    };
  }

  @Override
  Step next() {
    isComputed = false;
    return Step.ENTRY;
  }

  @Override
  Value value() {
    if (!isComputed) {
      supply.accept(value);
      isComputed = true;
    }
    return value;
  }
}
