package pimap.adapters.folder;

import java.io.IOException;
import java.time.Duration;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import pimap.adapters.signin.SignIn;
import pimap.adapters.volume.LocalVolume;
import pimap.adapters.volume.Site;
import pimap.adapters.volume.Volume;
import pimap.flow.spi.Services;

/// A channel's connections. One that has died is replaced when it is next wanted.
public final class Connections implements AutoCloseable {
  /// Work that needs a connection to itself.
  @FunctionalInterface
  public interface Work {
    void run(Volume volume) throws IOException;
  }

  private static final Volume LOCAL = new LocalVolume();

  private final SignIn signIn;
  private final int most;
  private final Duration timeout;
  private volatile Supplier<Volume> local = () -> LOCAL;

  /// Made on first use, so that a local folder loads no library for it.
  private @Nullable ServerPool servers;

  public Connections(SignIn signIn, int most, Duration timeout) {
    this.signIn = signIn;
    this.most = most;
    this.timeout = timeout;
  }

  /// A [Volume] that the program around the engine provides stands in for this machine's disks.
  public void start(Services services) {
    local = () -> services.find(Volume.class).orElse(LOCAL);
  }

  public void use(Site site, Work work) throws IOException {
    if (site.isLocal()) {
      work.run(local.get());
    } else {
      servers().use(site, work);
    }
  }

  private synchronized ServerPool servers() {
    if (servers == null) {
      servers = new ServerPool(signIn, most, timeout);
    }
    return servers;
  }

  @Override
  public synchronized void close() {
    if (servers != null) {
      servers.close();
    }
  }
}
