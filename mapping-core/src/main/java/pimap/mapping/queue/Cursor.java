package pimap.mapping.queue;

import pimap.mapping.function.Value;

/// Walks one queue, once.
///
/// Every context ends with `CONTEXT_END`, and a queue has at least one. A generator has no contexts
/// and gives `ENTRY` for ever.
///
/// It is a class since a call through an interface of so many kinds is slower.
abstract class Cursor {
  enum Step {
    ENTRY,
    CONTEXT_END,
    END
  }

  /// Moves on. It computes no more than it must to know what comes next.
  abstract Step next();

  /// The latest entry, computed on first demand, so that an entry which nobody reads cannot fail.
  ///
  /// It stays valid past the end of its context, since SAP repeats last entries, and until a
  /// further context starts.
  abstract Value value();

  /// Moves past the end of the context in hand.
  final void skipRestOfContext() {
    Step step = next();
    while (step == Step.ENTRY) {
      step = next();
    }
  }

  /// Moves to the next entry of any context, or says that there is none.
  final boolean nextEntry() {
    Step step = next();
    while (step == Step.CONTEXT_END) {
      step = next();
    }
    return step == Step.ENTRY;
  }
}
