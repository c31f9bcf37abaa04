package pimap.mapping.queue;

import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pimap.mapping.function.CallSite;
import pimap.mapping.function.Options;
import pimap.mapping.function.Prepared;
import pimap.mapping.problem.ValueException;
import pimap.mapping.queue.Queue.Trait;

/// Compiles one call of a function that rearranges contexts or chooses what is evaluated.
record NodeFunctionCompiler(CallSite call, List<Queue> inputs, Scope scope) {
  Queue compile() {
    Queue first = inputs.getFirst();
    Queue last = inputs.getLast();
    Prepared<Options> options = call.prepare(NodeFunctionCompiler::checked);
    return switch (call.definition().name()) {
      case "if", "ifWithoutElse" ->
          Queue.alongside(inputs, run -> new IfCursor(inputs, false, run));
      case "ifS", "ifSWithoutElse" ->
          Queue.alongside(inputs, run -> new IfCursor(inputs, true, run));
      case "isNil" ->
          Queue.alongside(
              inputs,
              run ->
                  new PerValueCursor(
                      inputs, (in, out, _) -> out.setBoolean(in[0].isNil()), true, run));
      case "exists" ->
          of(run ->
              new ReplacingCursor(
                  first.openContexts(run), (out, _, _) -> out.setBoolean(true), "false"));
      case "mapWithDefault" ->
          of(run ->
                  new ReplacingCursor(
                      first.openContexts(run), null, options.in(run.run).get("default")))
              .with(Trait.REPEATS, first.has(Trait.REPEATS));
      case "replaceValue" ->
          of(run -> {
            String value = options.in(run.run).get("value");
            return new ReplacingCursor(
                first.openContexts(run), (out, _, _) -> out.setText(value), null);
          });
      case "index" ->
          of(run ->
              new ReplacingCursor(first.openContexts(run), numbering(options.in(run.run)), null));
      case "removeContexts" ->
          first.isGenerator() ? first : of(run -> new RemoveContextsCursor(first.open(run)));
      case "collapseContexts" -> of(run -> new CollapseContextsCursor(first.openContexts(run)));
      case "splitByValue" -> {
        Prepared<SplitCursor.On> on = call.prepare(NodeFunctionCompiler::splitOn);
        yield first.isGenerator()
            ? first
            : of(run -> new SplitCursor(first.open(run), on.in(run.run)));
      }
      case "formatByExample" ->
          checkedWhole(run ->
              new FormatByExampleCursor(
                  first.openContexts(run),
                  last.openContexts(run),
                  "formatByExample: the two arguments"));
      case "useOneAsMany" ->
          checkedWhole(run ->
              new FormatByExampleCursor(
                  new OneAsManyCursor(first.openContexts(run), inputs.get(1).openContexts(run)),
                  last.openContexts(run),
                  "useOneAsMany: the second and third arguments"));
      case "sort" -> sorted(null, first);
      case "sortByKey" -> sorted(first, last);
      case "copyValue" ->
          of(run -> copyValue(first.openContexts(run), options.in(run.run).integer("position")))
              .with(Trait.GENERATOR, true);
      default ->
          throw new IllegalStateException(call.definition().name() + " is compiled as a path");
    };
  }

  private Queue sorted(@Nullable Queue keys, Queue entries) {
    Prepared<SortCursor.Order> order = call.prepare(SortCursor.Order::of);
    return of(run ->
        new SortCursor(
            keys == null ? null : keys.openContexts(run),
            entries.openContexts(run),
            order.in(run.run),
            run.run));
  }

  private static Options checked(Options options) {
    Stream.of("start", "step", "position")
        .filter(options.literals()::containsKey)
        .forEach(options::integer);
    return options;
  }

  private Queue of(Function<QueueRun, Cursor> opener) {
    return Queue.from(inputs, opener);
  }

  /// SAP checks the whole input of these, also the part that no target reads.
  private Queue checkedWhole(Function<QueueRun, Cursor> opener) {
    if (scope.isInBranch()) {
      return of(opener);
    }
    return of(run -> {
      Cursor cursor = opener.apply(run);
      run.checkAtEnd(() -> {
        try {
          while (cursor.next() != Cursor.Step.END) {
            cursor.nextEntry();
          }
        } catch (ValueException e) {
          throw run.run.failure(e, 0, scope.rule().describe());
        }
      });
      return cursor;
    });
  }

  private static ReplacingCursor.Replacement numbering(Options options) {
    long start = options.integer("start");
    long step = options.integer("step");
    boolean restarts = options.is("reset", "context");
    return (out, inContext, inQueue) ->
        out.setNumber(start + step * (restarts ? inContext : inQueue));
  }

  private static SplitCursor.On splitOn(Options options) {
    return switch (options.get("on")) {
      case "valueChange" -> SplitCursor.On.VALUE_CHANGE;
      case "emptyValue" -> SplitCursor.On.EMPTY_VALUE;
      default -> SplitCursor.On.EACH_VALUE;
    };
  }

  private static Cursor copyValue(Cursor input, int position) {
    var copy = new Held();
    var isFound = new AtomicBoolean();
    return new GeneratorCursor(out -> {
      if (!isFound.getPlain()) {
        isFound.setPlain(true);
        copy.fill().setSuppress();
        for (int number = 0; number <= position && input.nextEntry(); number++) {
          if (number == position) {
            copy.take(input);
          }
        }
      }
      out.set(copy.value());
    });
  }
}
