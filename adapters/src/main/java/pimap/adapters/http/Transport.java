package pimap.adapters.http;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.net.ConnectException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.net.http.HttpTimeoutException;
import java.nio.channels.UnresolvedAddressException;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;
import pimap.adapters.signin.SignIn;
import pimap.adapters.signin.Tls;
import pimap.flow.message.Body;
import pimap.flow.message.BodyWriter;
import pimap.flow.message.Errors;
import pimap.mapping.problem.DataException;
import pimap.mapping.problem.Location;

/// Sends one request as it is, and gives up when no byte has moved for the time-out.
final class Transport implements AutoCloseable {
  private final SignIn signIn;
  private final Duration timeout;
  private final long mostBytes;

  /// Made on first use, since it starts a thread and loads TLS.
  private @Nullable HttpClient client;

  Transport(SignIn signIn, Duration timeout, long mostBytes) {
    this.signIn = signIn;
    this.timeout = timeout;
    this.mostBytes = mostBytes;
  }

  Response send(Request request) throws IOException {
    var lastProgress = new AtomicLong(System.nanoTime());
    var received = new BodyWriter();
    CompletableFuture<HttpResponse<Void>> call =
        client()
            .sendAsync(
                build(request, lastProgress),
                BodyHandlers.ofByteArrayConsumer(piece -> {
                  lastProgress.set(System.nanoTime());
                  piece.ifPresent(bytes -> keep(bytes, received, request));
                }));
    try {
      HttpResponse<Void> response = await(call, lastProgress);
      String type = response.headers().firstValue("Content-Type").orElse(null);
      Body body = ContentTypes.applyTo(received.toBody(), type).named("the answer to " + request);
      return new Response(request, response.statusCode(), response.headers(), body);
    } catch (TimeoutException _) {
      throw new HttpTimeoutException(
          request + " got no answer within " + timeout.toMillis() / 1000.0 + " s");
    } catch (ExecutionException e) {
      Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
      if (cause instanceof DataException tooLong) {
        throw tooLong;
      }
      throw new IOException(
          request + " failed: " + reason(cause) + Tls.advice(cause, signIn), cause);
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException(request + " was stopped");
    } finally {
      call.cancel(true);
    }
  }

  private <T> T await(Future<T> call, AtomicLong lastProgress)
      throws ExecutionException, InterruptedException, TimeoutException {
    while (true) {
      long seen = lastProgress.get();
      try {
        return call.get(seen + timeout.toNanos() - System.nanoTime(), TimeUnit.NANOSECONDS);
      } catch (TimeoutException e) {
        if (lastProgress.get() == seen) {
          throw e;
        }
      }
    }
  }

  private void keep(byte[] bytes, BodyWriter received, Request request) {
    if (received.size() + bytes.length > mostBytes) {
      throw new DataException(
          new Location("the answer to " + request, 0),
          "it is longer than limit.message-bytes, " + mostBytes);
    }
    try {
      received.write(bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static HttpRequest build(Request request, AtomicLong lastProgress) {
    Body body = request.body();
    var content =
        body.isEmpty()
            ? BodyPublishers.noBody()
            : BodyPublishers.fromPublisher(
                BodyPublishers.ofInputStream(() -> watched(body, lastProgress)), body.size());
    var built = HttpRequest.newBuilder(request.address()).method(request.method(), content);
    request.headers().forEach(built::header);
    return built.build();
  }

  private static InputStream watched(Body body, AtomicLong lastProgress) {
    try {
      return new ProxyInputStream(body.open()) {
        @Override
        protected void afterRead(int count) {
          lastProgress.set(System.nanoTime());
        }
      };
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String reason(Throwable cause) {
    if (cause instanceof ConnectException && cause.getMessage() == null) {
      Throwable root = cause;
      while (root.getCause() != null) {
        root = root.getCause();
      }
      return root instanceof UnresolvedAddressException
          ? "the host is unknown"
          : "the connection was refused";
    }
    return Errors.describe(cause);
  }

  private synchronized HttpClient client() throws IOException {
    if (client == null) {
      client =
          HttpClient.newBuilder()
              .version(HttpClient.Version.HTTP_1_1)
              .sslContext(Tls.context(signIn))
              .build();
    }
    return client;
  }

  @Override
  public synchronized void close() {
    if (client != null) {
      client.shutdownNow();
    }
  }
}
