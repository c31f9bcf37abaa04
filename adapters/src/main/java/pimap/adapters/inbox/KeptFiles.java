package pimap.adapters.inbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;
import pimap.adapters.volume.FileEntry;
import pimap.flow.message.Message;
import pimap.flow.spi.Arrival;

/// Takes files and leaves them where they are. Each is known by its path and content, for as long
/// as it exists.
final class KeptFiles {
  private record Known(FileEntry entry, String id) {}

  private final String prefix;

  /// Spares every poll the reading of files that have not changed.
  private final Map<String, Known> known = new HashMap<>();

  private @Nullable Set<String> retained;

  /// @param folderName stays the same if the project is moved
  KeptFiles(String folderName) {
    prefix = "kept:" + hash(folderName) + ":";
  }

  void take(Poll poll) throws IOException {
    List<Source> listed =
        poll.list().stream()
            .filter(source -> !source.isClaimed())
            .filter(source ->
                source.entry().size() > 0
                    || poll.rules.ifEmpty != FileSenderDescriptor.IfEmpty.DISCARD)
            .toList();
    known.keySet().retainAll(listed.stream().map(Source::path).collect(Collectors.toSet()));
    listed.stream()
        .filter(this::isKnown)
        .forEach(source -> poll.intake.alreadyProcessed(poll.show(source)));
    int taken = 0;
    for (List<Source> group :
        Poll.inCommits(poll.ready(listed.stream().filter(source -> !isKnown(source)).toList()))) {
      taken += store(poll, group, poll.rules.mostPerPoll - taken);
    }
    if (poll.rules.after == FileSenderDescriptor.After.KEEP) {
      retain(poll, listed);
    }
  }

  private boolean isKnown(Source source) {
    Known seen = known.get(source.path());
    return seen != null && seen.entry().equals(source.entry());
  }

  /// @return how many new messages there are
  private int store(Poll poll, List<Source> group, int most) throws IOException {
    var arrivals = new ArrayList<Arrival>();
    var identified = new HashMap<String, Known>();
    for (Source source : group) {
      if (poll.mustStop() || arrivals.size() == most) {
        break;
      }
      if (!poll.attempt(
          "read", source, () -> read(poll, source, identified).ifPresent(arrivals::add))) {
        poll.holdUp();
      }
    }
    if (!arrivals.isEmpty()) {
      poll.intake.accept(arrivals);
    }
    known.putAll(identified);
    return arrivals.size();
  }

  private Optional<Arrival> read(Poll poll, Source source, Map<String, Known> identified)
      throws IOException {
    poll.requireWithinLimit(source);
    MessageDigest content = DigestUtils.getSha256Digest();
    Optional<Message> message = poll.read(source, content);
    if (message.isEmpty() || poll.rules.after == FileSenderDescriptor.After.REPEAT) {
      return message.map(Arrival::new);
    }
    String id = prefixOf(source) + hex(content);
    boolean isNew = poll.intake.statusOf(id).isEmpty();
    identified.put(source.path(), new Known(source.entry(), id));
    if (!isNew) {
      poll.intake.alreadyProcessed(poll.show(source));
    }
    return isNew ? Optional.of(new Arrival(message.get(), id)) : Optional.empty();
  }

  private void retain(Poll poll, List<Source> listed) throws IOException {
    Set<String> ids = known.values().stream().map(Known::id).collect(Collectors.toSet());
    if (listed.stream().allMatch(source -> isKnown(source) || source.entry().size() == 0)) {
      if (!ids.equals(retained)) {
        poll.intake.retainOnly(prefix, ids);
      }
    } else {
      // A file that could not be read this time must not be forgotten.
      for (Source source : listed) {
        Known seen = known.get(source.path());
        if (seen != null && (retained == null || !retained.contains(seen.id()))) {
          poll.intake.retainOnly(prefixOf(source), Set.of(seen.id()));
        }
      }
    }
    retained = ids;
  }

  private String prefixOf(Source source) {
    return prefix + hash(source.path()) + ":";
  }

  private static String hash(String text) {
    MessageDigest digest = DigestUtils.getSha256Digest();
    digest.update(text.getBytes(UTF_8));
    return hex(digest);
  }

  /// Half of the hash is as unique as a UUID, and keeps the id short.
  private static String hex(MessageDigest digest) {
    return HexFormat.of().formatHex(digest.digest(), 0, 16);
  }
}
