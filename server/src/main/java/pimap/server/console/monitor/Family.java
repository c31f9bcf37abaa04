package pimap.server.console.monitor;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import pimap.flow.monitor.Filter;
import pimap.flow.monitor.Monitor;
import pimap.flow.monitor.Page;
import pimap.flow.monitor.Summary;
import pimap.flow.spi.Status;

/// A message's ancestors and descendants, across splits and the loopback.
///
/// @param ancestors the oldest first
/// @param descendants each after its parent, as many as a page can show
/// @param stuck how many of the whole family have failed or wait for a retry
public record Family(List<Summary> ancestors, List<Member> descendants, boolean isCut, long stuck) {
  public static final long MOST_COUNTED = 10_000;
  private static final int MOST_SHOWN = 40;

  /// One line of the tree.
  public record Member(Summary summary, int depth) {}

  static Family of(Monitor monitor, Summary message) throws IOException {
    List<Summary> ancestors = new ArrayList<>();
    for (String id = message.parentId(); id != null && ancestors.size() < MOST_SHOWN; ) {
      Optional<Summary> parent = monitor.find(id);
      parent.ifPresent(ancestors::addFirst);
      id = parent.map(Summary::parentId).orElse(null);
    }
    List<Member> descendants = new ArrayList<>();
    addChildren(monitor, message, ancestors.size() + 1, descendants);
    Filter stuck = Filter.ALL.family(message.correlationId()).stuck();
    return new Family(
        ancestors,
        descendants.stream().limit(MOST_SHOWN).toList(),
        descendants.size() > MOST_SHOWN,
        monitor.count(stuck, MOST_COUNTED));
  }

  private static void addChildren(Monitor monitor, Summary parent, int depth, List<Member> found)
      throws IOException {
    for (Summary child :
        monitor.list(Filter.ALL.childOf(parent.id()), Page.oldest(MOST_SHOWN + 1))) {
      if (found.size() <= MOST_SHOWN) {
        found.add(new Member(child, depth));
        addChildren(monitor, child, depth + 1, found);
      }
    }
  }

  public boolean isEmpty() {
    return ancestors.isEmpty() && descendants.isEmpty();
  }

  /// The ancestors, the message and its descendants.
  public List<Member> around(Summary message) {
    List<Member> tree = new ArrayList<>();
    ancestors.forEach(ancestor -> tree.add(new Member(ancestor, tree.size())));
    tree.add(new Member(message, tree.size()));
    tree.addAll(descendants);
    return tree;
  }

  boolean hasStuckDescendant() {
    return (ancestors.isEmpty() && !descendants.isEmpty() && stuck > 0)
        || descendants.stream()
            .map(member -> member.summary().status())
            .anyMatch(status -> status == Status.FAILED || status == Status.RETRY);
  }
}
