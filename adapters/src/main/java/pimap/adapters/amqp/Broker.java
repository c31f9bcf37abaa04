package pimap.adapters.amqp;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.qpid.protonj2.client.Client;
import org.apache.qpid.protonj2.client.Connection;
import org.apache.qpid.protonj2.client.ConnectionOptions;
import org.apache.qpid.protonj2.client.exceptions.ClientException;
import org.jspecify.annotations.Nullable;
import pimap.adapters.http.Authorization;
import pimap.adapters.signin.SignIn;
import pimap.adapters.signin.Tls;
import pimap.flow.message.Errors;
import pimap.flow.spi.Durations;
import pimap.flow.spi.LoadContext;
import pimap.mapping.problem.DescriptorException;

/// One channel's connection to a broker. It is made at the first use, and again after a fault.
final class Broker implements AutoCloseable {
  private static final Pattern ADDRESS =
      Pattern.compile("(amqp|ws)(s?)://([\\w.-]+|\\[[\\p{XDigit}:.]+])(?::(\\d{1,5}))?(/\\S*)?");

  static {
    // Otherwise Netty uses sun.misc.Unsafe, of which Java warns on the console.
    System.getProperties().putIfAbsent("io.netty.noUnsafe", "true");
  }

  private final String address;
  private final String host;
  private final int port;
  private final String path;
  private final boolean usesWebSocket;
  private final boolean usesTls;
  private final SignIn signIn;
  private final Duration timeout;
  private final Client client = Client.create();
  private @Nullable Connection connection;

  /// Work on a connection.
  @FunctionalInterface
  interface Work {
    void run(Connection connection) throws ClientException, IOException;
  }

  Broker(AmqpDescriptor amqp, LoadContext context) {
    address = amqp.address.strip();
    Matcher parts = ADDRESS.matcher(address);
    if (!parts.matches()) {
      throw new DescriptorException(
          amqp.location(), "address= must be amqps://, amqp://, wss:// or ws://, and a host");
    }
    usesWebSocket = parts.group(1).equals("ws");
    usesTls = !parts.group(2).isEmpty();
    host = parts.group(3);
    int usualPort = usesWebSocket ? (usesTls ? 443 : 80) : (usesTls ? 5671 : 5672);
    port = parts.group(4) == null ? usualPort : Integer.parseInt(parts.group(4));
    path = Objects.requireNonNullElse(parts.group(5), "/");
    timeout = Durations.timeout(amqp.timeout);
    signIn = SignIn.of(amqp.credential, amqp.location(), context);
    if (hasToken() && !usesWebSocket) {
      throw new DescriptorException(
          amqp.location(), "a credential with a token needs a wss:// or ws:// address");
    }
    Authorization.check(signIn, amqp.location(), context.problems());
  }

  <T> T await(Future<T> answer) throws ClientException, IOException {
    try {
      return answer.get(timeout.toMillis(), TimeUnit.MILLISECONDS);
    } catch (ExecutionException e) {
      throw e.getCause() instanceof ClientException cause
          ? cause
          : new ClientException(Errors.describe(e), e);
    } catch (TimeoutException e) {
      throw new ClientException("no answer in time", e);
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException();
    }
  }

  /// @throws IOException for any fault of the connection, which is then given up
  synchronized void use(Work work) throws IOException {
    boolean isSound = false;
    try {
      if (connection == null) {
        connection = client.connect(host, port, options());
      }
      work.run(connection);
      isSound = true;
    } catch (ClientException e) {
      throw new IOException(
          "can't use %s: %s%s".formatted(address, Errors.describe(e), Tls.advice(e, signIn)), e);
    } finally {
      if (!isSound) {
        hangUp();
      }
    }
  }

  private ConnectionOptions options() throws IOException {
    long millis = timeout.toMillis();
    var options =
        new ConnectionOptions()
            .openTimeout(millis)
            .closeTimeout(millis)
            .sendTimeout(millis)
            .requestTimeout(millis)
            .drainTimeout(millis);
    options
        .transportOptions()
        .allowNativeIO(false)
        .connectTimeout(Math.clamp(millis, 1, Integer.MAX_VALUE))
        .useWebSockets(usesWebSocket)
        .webSocketPath(path);
    if (usesTls) {
      options
          .sslOptions()
          .sslEnabled(true)
          .verifyHost(true)
          .sslContextOverride(Tls.context(signIn));
    }
    if (hasToken()) {
      try (var authorization = new Authorization(signIn, timeout)) {
        options
            .transportOptions()
            .addWebSocketHeader("Authorization", authorization.header().orElseThrow());
      }
    } else {
      signIn.get("user").ifPresent(options::user);
      signIn.get("password").ifPresent(options::password);
    }
    return options;
  }

  private boolean hasToken() {
    return signIn.get("token-url").or(() -> signIn.get("token")).isPresent();
  }

  private void hangUp() {
    if (connection != null) {
      connection.close();
      connection = null;
    }
  }

  @Override
  public synchronized void close() {
    hangUp();
    client.close();
  }

  @Override
  public String toString() {
    return address;
  }
}
