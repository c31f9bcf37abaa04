package pimap.adapters.inbox;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.NoSuchFileException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import pimap.adapters.folder.Connections;
import pimap.adapters.folder.Directory;
import pimap.adapters.folder.FolderDescriptor;
import pimap.adapters.volume.Address;
import pimap.adapters.volume.Faults;
import pimap.adapters.volume.FileEntry;
import pimap.adapters.volume.Volume;
import pimap.adapters.volume.VolumePaths;
import pimap.flow.message.Body;
import pimap.flow.message.Message;
import pimap.flow.message.Scope;
import pimap.flow.monitor.Monitor;
import pimap.flow.monitor.Summary;
import pimap.flow.spi.Batch;
import pimap.flow.spi.Delivery;
import pimap.flow.spi.Durations;
import pimap.flow.spi.Exchange;
import pimap.flow.spi.LoadContext;
import pimap.flow.spi.Receiver;
import pimap.flow.spi.Responder;
import pimap.flow.spi.Services;
import pimap.flow.spi.Status;
import pimap.mapping.problem.DataException;
import pimap.mapping.problem.Hints;
import pimap.mapping.problem.Location;

/// The channel of a `<poll-enrich>`: answers a call with the first file that matches.
final class Fetcher implements Responder {
  /// The property that says that there was no file.
  static final String MISSING = "pimap.poll.missing";

  /// The property that holds the [Claim], unless the file stays where it is.
  static final String CLAIM = "pimap.poll.claim";

  private final PollEnrichDescriptor poll;
  private final Directory directory;
  private final NamePattern pattern;
  private final Settling settling;
  private final Optional<Charset> encoding;
  private final long mostBytes;
  private final boolean followsSap;
  private final Connections connections;

  Fetcher(PollEnrichDescriptor poll, LoadContext context) {
    this.poll = poll;
    Location at = poll.location();
    followsSap = context.followsSap();
    pattern = new NamePattern(poll.pattern, followsSap, at);
    settling = new Settling(Durations.of(poll.settle, Settling.DEFAULT));
    encoding = FolderDescriptor.charset(poll.encoding, at, context.problems());
    mostBytes = context.settings().limits().messageBytes();
    ReadRules.checkFolderBeside("/directory", poll.archive, at, context.problems());
    directory = Directory.of(poll.directory, poll.credential, at, context);
    connections =
        new Connections(directory.signIn(), concurrency(), Durations.timeout(poll.timeout));
  }

  @Override
  public void start(Services services) {
    connections.start(services);
  }

  @Override
  public void call(Scope scope) throws IOException {
    Address start = directory.start(scope);
    var folder = new Address(start.site(), start.resolve(directory.below(scope)));
    try {
      connections.use(folder.site(), volume -> fetch(volume, folder, (Exchange) scope));
    } catch (IOException e) {
      throw Faults.cant("read from " + Directory.show(folder, ""), e);
    }
  }

  private void fetch(Volume volume, Address folder, Exchange exchange) throws IOException {
    String ownPrefix = Claim.prefixFor(exchange);
    for (FileEntry claimed : files(volume, folder, Claim::isOne)) {
      var claim = new Claim(folder, claimed.name());
      if (claimed.name().startsWith(ownPrefix)) {
        settling.await(volume, folder.path(), List.of(claimed));
        read(volume, claim, claimed, exchange.message());
        return;
      }
      if (isAbandoned(claim, exchange.services())) {
        moveIfThere(volume, claim, folder.resolve(claim.fileName()));
      }
    }
    for (FileEntry file : files(volume, folder, pattern.selection(exchange)::wants)) {
      try {
        take(volume, folder, file, ownPrefix, exchange.message());
        return;
      } catch (NoSuchFileException _) {
        // Another message was quicker.
      }
    }
    if (poll.ifMissing.equals("fail")) {
      throw new DataException(
          poll.location(),
          "no file in %s matches %s"
              .formatted(Directory.show(folder, ""), Hints.quote(pattern.show(exchange))));
    }
    exchange.message().properties().put(MISSING, true);
  }

  private static List<FileEntry> files(Volume volume, Address folder, Predicate<String> isWanted)
      throws IOException {
    return volume.list(folder.path(), name -> !name.contains("/") && isWanted.test(name)).stream()
        .filter(entry -> !entry.isFolder())
        .sorted(Comparator.comparing(FileEntry::name))
        .toList();
  }

  private static boolean isAbandoned(Claim claim, Services services) throws IOException {
    return services
        .find(Monitor.class)
        .orElseThrow()
        .find(claim.messageId())
        .map(Summary::status)
        .filter(status ->
            status == Status.COMPLETED
                || status == Status.CANCELLED
                || (status == Status.FAILED && claim.isSynchronous()))
        .isPresent();
  }

  private void take(
      Volume volume, Address folder, FileEntry file, String ownPrefix, Message message)
      throws IOException {
    String path = folder.resolve(file.name());
    if (file.size() > mostBytes) {
      throw new DataException(
          new Location(Directory.show(folder, file.name()), 0),
          "it has %d bytes, and limit.message-bytes is %d".formatted(file.size(), mostBytes));
    }
    if (settling.await(volume, folder.path(), List.of(file))) {
      requireUnchanged(volume, path, file);
    }
    if (poll.after.equals("repeat")) {
      fill(message, content(volume, path, file), folder, file.name(), file);
      return;
    }
    var claim = new Claim(folder, ownPrefix + file.name());
    volume.rename(path, claim.path());
    // If a power cut undid the claim, another message would get the file too.
    volume.sync(folder.path());
    read(volume, claim, file, message);
  }

  private void read(Volume volume, Claim claim, FileEntry file, Message message)
      throws IOException {
    fill(message, content(volume, claim.path(), file), claim.folder(), claim.fileName(), file);
    message.properties().put(CLAIM, claim);
  }

  private static Body content(Volume volume, String path, FileEntry file) throws IOException {
    Body body;
    try (InputStream in = volume.read(path)) {
      body = Body.copyOf(in);
    }
    requireUnchanged(volume, path, file);
    return body;
  }

  private static void requireUnchanged(Volume volume, String path, FileEntry listed)
      throws IOException {
    FileEntry now = volume.stat(path).orElseThrow(() -> new NoSuchFileException(path));
    if (!now.equals(listed.named(now.name()))) {
      throw new IOException(listed.name() + " is still being written");
    }
  }

  private void fill(Message message, Body content, Address folder, String name, FileEntry file) {
    if (followsSap && poll.by.equals("replace")) {
      message.headers().clear();
    }
    FileMessages.fill(message, content.withCharset(encoding.orElse(null)), folder, name, file);
  }

  /// Gives the file its name again, since its message has failed. If that can't be done now, a
  /// resend finds the file, or a later poll gives it back.
  void giveBack(Claim claim, Exception failure) {
    try {
      connections.use(
          claim.folder().site(),
          volume -> moveIfThere(volume, claim, claim.folder().resolve(claim.fileName())));
    } catch (IOException e) {
      failure.addSuppressed(e);
    }
  }

  private static void moveIfThere(Volume volume, Claim claim, String target) throws IOException {
    try {
      Archive.move(volume, claim.path(), target);
    } catch (NoSuchFileException e) {
      if (volume.stat(claim.path()).isPresent()) {
        throw e;
      }
    }
  }

  /// Archives or deletes the files whose messages have got through their steps.
  Receiver finisher() {
    return new Receiver() {
      @Override
      public void deliver(Batch batch) throws IOException {
        for (Delivery delivery : batch.deliveries()) {
          Claim claim = Claim.of(delivery.message());
          String shown = Directory.show(claim.folder(), claim.fileName());
          try {
            connections.use(claim.folder().site(), volume -> putAway(volume, claim));
          } catch (IOException e) {
            throw Faults.cant(poll.after + " " + shown, e);
          }
          delivery.delivered(poll.after + "d " + shown);
        }
      }

      @Override
      public String address() {
        return Fetcher.this.address();
      }
    };
  }

  private void putAway(Volume volume, Claim claim) throws IOException {
    if (poll.after.equals("delete")) {
      volume.delete(claim.path());
    } else {
      String archive = VolumePaths.resolve(claim.folder().path(), poll.archive);
      moveIfThere(volume, claim, VolumePaths.join(archive, claim.fileName()));
    }
    // A claim that came back after its message has ended would be taken for abandoned.
    volume.sync(claim.folder().path());
  }

  @Override
  public String address() {
    return directory.toString();
  }

  @Override
  public void close() {
    connections.close();
  }
}
