package pimap.mapping.queue;

import java.util.List;
import pimap.mapping.function.Run;
import pimap.mapping.function.Value;
import pimap.mapping.function.ValueFunction;

/// A function that works value by value.
final class PerValueCursor extends Cursor {
  private final Lineup inputs;
  private final ValueFunction function;
  private final boolean takesNil;
  private final Run run;
  private final Value[] arguments;
  private final Value result = new Value();
  private boolean isComputed;

  PerValueCursor(List<Queue> queues, ValueFunction function, boolean takesNil, QueueRun run) {
    inputs = Lineup.open(queues, run);
    this.function = function;
    this.takesNil = takesNil;
    this.run = run.run;
    arguments = new Value[queues.size()];
  }

  @Override
  Step next() {
    Step step = inputs.next();
    if (step != Step.ENTRY) {
      return step;
    }
    if (inputs.hasEmpty()) {
      return inputs.skipRestOfContext();
    }
    inputs.askGenerators();
    isComputed = false;
    return step;
  }

  @Override
  Value value() {
    if (!isComputed) {
      compute();
      isComputed = true;
    }
    return result;
  }

  private void compute() {
    boolean hasSuppress = false;
    boolean hasNil = false;
    for (int i = 0; i < arguments.length; i++) {
      Value argument = inputs.value(i);
      arguments[i] = argument;
      hasSuppress |= argument.isSuppress();
      hasNil |= argument.isNil();
    }
    if (hasSuppress) {
      result.setSuppress();
    } else if (hasNil && !takesNil) {
      result.setNil();
    } else {
      function.apply(arguments, result, run);
    }
  }
}
