package pimap.benchmarks.mapping;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.Set;
import pimap.benchmarks.Agreement;
import pimap.benchmarks.Bench;
import pimap.benchmarks.Race;
import pimap.benchmarks.peers.Repeatedly;

/// Contestants that each stay warm in a JVM of their own, so that none spoils another's profile.
final class WarmField implements AutoCloseable {
  private static final int WARM_UP_MILLIS = 5000;
  private static final int TURN_MILLIS = 700;

  private final Bench bench;
  private final SequencedMap<String, Process> processes = new LinkedHashMap<>();
  private final Set<String> floors = new HashSet<>();
  private boolean isWarm;

  WarmField(Bench bench) {
    this.bench = bench;
  }

  void add(String name, String make, Path program, String... options) throws IOException {
    processes.put(
        name, bench.java(List.of(options), "", Repeatedly.class, make, program).builder().start());
  }

  /// Checks that all agree on the input, and gives a race on it.
  Race on(String title, Path input) throws Exception {
    Race race = bench.race(title, "MB/s", 5);
    Path folder = bench.emptyFolder("outputs");
    List<Path> outputs = new ArrayList<>();
    for (Map.Entry<String, Process> contestant : processes.entrySet()) {
      Process process = contestant.getValue();
      if (!floors.contains(contestant.getKey())) {
        outputs.add(folder.resolve(outputs.size() + ".xml"));
        ask(process, input, outputs.getLast());
      }
      ask(process, input, bench.scaled(isWarm ? TURN_MILLIS : WARM_UP_MILLIS));
      race.add(contestant.getKey(), () -> ask(process, input, bench.scaled(TURN_MILLIS)));
    }
    isWarm = true;
    Agreement.check(outputs);
    return race;
  }

  /// Adds one that writes nothing, and so takes no part in the check.
  void addFloor(String name, String make) throws IOException {
    add(name, make, bench.example());
    floors.add(name);
  }

  /// One turn of the first contestant on another input.
  double turnOfFirst(Path input) throws IOException {
    return ask(processes.firstEntry().getValue(), input, bench.scaled(TURN_MILLIS));
  }

  private static double ask(Process process, Path input, Object request) throws IOException {
    process.outputWriter().write(input + "\t" + request + "\n");
    process.outputWriter().flush();
    return Double.parseDouble(
        requireNonNull(process.inputReader().readLine(), "a contestant failed"));
  }

  @Override
  public void close() {
    processes.values().forEach(Process::destroy);
  }
}
