package pimap.flow.store;

import static java.util.Objects.requireNonNull;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.pool.HikariPool;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;

/// Reads from any thread, and writes from one, which commits all that waits in one transaction.
///
/// Across all nodes, one transaction writes at a time. So there are no deadlocks and no anomalies,
/// and both databases behave alike.
public final class Database implements AutoCloseable {
  private static final int CONNECTIONS = 8;

  private final Dialect dialect;
  private final HikariDataSource pool;
  private final Jdbi jdbi;
  private final BlockingQueue<Change<?>> waiting = new LinkedBlockingQueue<>();
  private final ExecutorService writer =
      Executors.newSingleThreadExecutor(Thread.ofPlatform().name("pimap-store").daemon().factory());

  private static final class Change<T> {
    final Function<Sql, T> work;
    final CompletableFuture<T> committed = new CompletableFuture<>();

    Change(Function<Sql, T> work) {
      this.work = work;
    }

    /// Makes the change, and gives what is to be done once it is committed.
    Runnable make(Sql sql) {
      T result = work.apply(sql);
      return () -> committed.complete(result);
    }
  }

  Database(Dialect dialect) throws IOException {
    this.dialect = dialect;
    var config = new HikariConfig();
    config.setDataSource(dialect.dataSource());
    config.setMaximumPoolSize(CONNECTIONS);
    config.setMinimumIdle(1);
    config.setConnectionTimeout(10_000);
    try {
      pool = new HikariDataSource(config);
    } catch (HikariPool.PoolInitializationException e) {
      throw failure(e);
    }
    try {
      Migrations.apply(pool, dialect);
    } catch (IOException e) {
      pool.close();
      throw e;
    }
    jdbi = Jdbi.create(pool);
  }

  Dialect dialect() {
    return dialect;
  }

  public <T> T read(Function<Sql, T> query) throws IOException {
    try (Handle handle = jdbi.open()) {
      return query.apply(new Sql(handle));
    } catch (JdbiException e) {
      throw failure(e);
    }
  }

  /// Makes a change, which is durable on return. It may be tried twice, so it must only use SQL.
  ///
  /// @throws IOException which leaves it unknown whether the change was made
  public <T> T write(Function<Sql, T> work) throws IOException {
    var change = new Change<>(work);
    waiting.add(change);
    try {
      writer.execute(this::commitWaiting);
      return change.committed.join();
    } catch (RejectedExecutionException e) {
      throw new IOException(dialect.name() + " is closed", e);
    } catch (CompletionException e) {
      throw switch (e.getCause()) {
        case UncheckedIOException unchecked -> requireNonNull(unchecked.getCause());
        case JdbiException refused -> failure(refused);
        case RuntimeException other -> throw other;
        case null, default -> failure(e);
      };
    }
  }

  public void change(Consumer<Sql> work) throws IOException {
    write(sql -> {
      work.accept(sql);
      return true;
    });
  }

  private void commitWaiting() {
    List<Change<?>> group = new ArrayList<>();
    if (waiting.drainTo(group) > 0) {
      commit(group);
    }
  }

  private void commit(List<Change<?>> group) {
    var isInChange = new AtomicBoolean();
    try (Handle handle = jdbi.open()) {
      handle
          .inTransaction(_ -> {
            var sql = new Sql(handle);
            dialect.lockForWriting(sql);
            isInChange.set(true);
            List<Runnable> answers = group.stream().map(change -> change.make(sql)).toList();
            isInChange.set(false);
            return answers;
          })
          .forEach(Runnable::run);
    } catch (RuntimeException | Error e) {
      if (isInChange.get() && group.size() > 1) {
        // Nothing was committed, and one bad change must not fail the others.
        group.forEach(change -> commit(List.of(change)));
        return;
      }
      group.forEach(change -> change.committed.completeExceptionally(e));
      evictStalledWriters(e);
    }
  }

  private void evictStalledWriters(Throwable failure) {
    boolean isLockTimeout =
        failure.getCause() instanceof SQLException refusal && "55P03".equals(refusal.getSQLState());
    if (isLockTimeout) {
      try (Handle handle = jdbi.open()) {
        dialect.evictStalledWriters(new Sql(handle));
      } catch (JdbiException e) {
        // The next transaction that waits in vain tries again.
        failure.addSuppressed(e);
      }
    }
  }

  /// Jdbi's own text would show the statement's arguments, and so payloads and secrets.
  private IOException failure(Throwable error) {
    Throwable cause = error;
    while (cause.getCause() != null
        && !(cause instanceof SQLException && cause.getCause() instanceof IOException)) {
      cause = cause.getCause();
    }
    return new IOException("the store " + dialect.name() + " failed: " + cause.getMessage(), cause);
  }

  @Override
  public void close() {
    writer.close();
    pool.close();
  }
}
