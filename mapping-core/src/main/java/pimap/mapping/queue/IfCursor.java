package pimap.mapping.queue;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pimap.mapping.function.Value;
import pimap.mapping.problem.ValueException;

/// `if` and `ifWithoutElse`, each of which lines up its arguments in its own way.
final class IfCursor extends Cursor {
  private static final int CONDITION = 0;
  private static final int THEN = 1;
  private static final int ELSE = 2;

  private final Lineup inputs;
  private final List<Branch> branches = new ArrayList<>(2);
  private final boolean hasElse;
  private final boolean evaluatesAll;
  private final Value marker = new Value();
  private boolean hasEntryInContext;
  private boolean owesContextEnd;

  IfCursor(List<Queue> queues, boolean evaluatesAll, QueueRun run) {
    hasElse = queues.size() > ELSE;
    this.evaluatesAll = evaluatesAll;
    var cursors = new Cursor[queues.size()];
    cursors[CONDITION] = queues.get(CONDITION).open(run);
    for (int i = THEN; i < cursors.length; i++) {
      branches.add(new Branch(queues.get(i).open(run)));
      cursors[i] = evaluatesAll || !hasElse ? branches.getLast().cursor : branches.getLast();
    }
    inputs = new Lineup(queues, cursors, hasElse || queues.get(THEN).isGenerator() ? -1 : THEN);
  }

  @Override
  Step next() {
    if (owesContextEnd) {
      owesContextEnd = false;
      return Step.CONTEXT_END;
    }
    Step step = inputs.next();
    if (step == Step.ENTRY && (hasElse ? inputs.isEmpty(CONDITION) : inputs.isAbsent(CONDITION))) {
      return inputs.skipRestOfContext();
    }
    // A constant condition can still choose a constant where the other branch is empty.
    if (step == Step.CONTEXT_END
        && hasElse
        && !hasEntryInContext
        && inputs.isGenerator(CONDITION)) {
      owesContextEnd = true;
      inputs.askGenerators();
      return Step.ENTRY;
    }
    hasEntryInContext = step == Step.ENTRY;
    if (step == Step.ENTRY) {
      inputs.askGenerators();
    }
    return step;
  }

  @Override
  Value value() {
    for (int i = THEN; evaluatesAll && i <= branches.size(); i++) {
      if (!inputs.isEmpty(i)) {
        inputs.value(i);
      }
    }
    if (inputs.isEmpty(CONDITION) || (!hasElse && inputs.isEmpty(THEN))) {
      return suppress();
    }
    Value condition = inputs.value(CONDITION);
    if (!condition.isPresent()) {
      return condition;
    }
    int chosen = condition.truth() ? THEN : ELSE;
    if (chosen == ELSE && !hasElse) {
      return suppress();
    }
    branches.get(chosen - THEN).throwIfBroken();
    return inputs.isEmpty(chosen) ? suppress() : inputs.value(chosen);
  }

  private Value suppress() {
    marker.setSuppress();
    return marker;
  }

  /// Keeps a branch's failure to itself until the branch is chosen.
  private static final class Branch extends Cursor {
    private final Cursor cursor;
    private @Nullable ValueException fault;

    Branch(Cursor cursor) {
      this.cursor = cursor;
    }

    @Override
    Step next() {
      if (fault != null) {
        return Step.END;
      }
      try {
        return cursor.next();
      } catch (ValueException e) {
        fault = e;
        return Step.CONTEXT_END;
      }
    }

    @Override
    Value value() {
      return cursor.value();
    }

    void throwIfBroken() {
      if (fault != null) {
        throw fault;
      }
    }
  }
}
