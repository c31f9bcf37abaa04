package pimap.mapping.lookup;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.lang.ref.Cleaner;
import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.SQLRecoverableException;
import java.sql.SQLTransientException;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import pimap.mapping.format.Limits;
import pimap.udf.Results;

/// Runs one JDBC look-up, and keeps a few connections for the next.
final class JdbcQuery implements Lookup.Query {
  private static final int MOST_CONNECTIONS = 4;
  private static final int CHECK_SECONDS = 5;
  private static final Cleaner CLEANER = Cleaner.create();

  /// SQLSTATE classes: connection, rolled back, out of resources, and stopped by the operator.
  private static final Pattern PASSING_STATE = Pattern.compile("(08|40|53|57).*");

  private final LookupElement element;
  private final Driver driver;
  private final String url;
  private final Properties properties;
  private final Limits limits;
  private final Semaphore permits = new Semaphore(MOST_CONNECTIONS);
  private final BlockingQueue<Connection> idle = new LinkedBlockingQueue<>();

  JdbcQuery(
      LookupElement element, Driver driver, String url, Properties properties, Limits limits) {
    this.element = element;
    this.driver = driver;
    this.url = url;
    this.properties = properties;
    this.limits = limits;
    // A mapping is never closed, but a server drops it at each reload.
    CLEANER.register(this, closing(idle));
  }

  private static Runnable closing(Iterable<Connection> connections) {
    return () ->
        connections.forEach(connection ->
            IOUtils.closeQuietly(() -> {
              try {
                connection.close();
              } catch (SQLException e) {
                throw new IOException(e);
              }
            }));
  }

  @Override
  public List<String> apply(List<String> arguments) {
    permits.acquireUninterruptibly();
    try {
      Connection connection = connection();
      try {
        return query(connection, arguments);
      } catch (SQLException e) {
        boolean mayPass =
            e instanceof SQLTransientException
                || e instanceof SQLRecoverableException
                || PASSING_STATE.matcher(String.valueOf(e.getSQLState())).matches()
                || String.valueOf(e.getMessage()).contains("SQLITE_BUSY");
        throw mayPass ? element.outage(reason(e), null) : element.failure(reason(e));
      } finally {
        idle.add(connection);
      }
    } finally {
      permits.release();
    }
  }

  private Connection connection() {
    try {
      for (Connection kept = idle.poll(); kept != null; kept = idle.poll()) {
        if (kept.isValid(CHECK_SECONDS)) {
          return kept;
        }
        kept.close();
      }
      return requireNonNull(driver.connect(url, properties));
    } catch (SQLException e) {
      throw element.outage("cannot connect: " + reason(e), null);
    }
  }

  private List<String> query(Connection connection, List<String> arguments) throws SQLException {
    String sql = element.isRaw() ? String.join(" ", arguments) : element.text();
    try (PreparedStatement statement = connection.prepareStatement(sql)) {
      statement.setQueryTimeout((int) element.timeout().toSeconds());
      if (!element.isRaw()) {
        int expected = statement.getParameterMetaData().getParameterCount();
        if (expected != arguments.size()) {
          throw element.failure(
              "its query takes %d arguments, not %d".formatted(expected, arguments.size()));
        }
        for (int i = 0; i < expected; i++) {
          statement.setString(i + 1, arguments.get(i));
        }
      }
      try (ResultSet rows = statement.executeQuery()) {
        return values(rows);
      }
    }
  }

  /// One column without its nulls; or if raw, the count of columns, their names and every cell.
  private List<String> values(ResultSet rows) throws SQLException {
    ResultSetMetaData columns = rows.getMetaData();
    int count = columns.getColumnCount();
    List<String> values = new ArrayList<>();
    if (element.isRaw()) {
      values.add(String.valueOf(count));
      for (int column = 1; column <= count; column++) {
        values.add(columns.getColumnLabel(column));
      }
    } else if (count > 1) {
      throw element.failure("its query gives %d columns; select one".formatted(count));
    }
    long size = 0;
    while (rows.next()) {
      for (int column = 1; column <= count; column++) {
        String value =
            switch (rows.getObject(column)) {
              case null -> element.isRaw() ? Results.NIL : null;
              case Boolean truth -> truth.toString();
              case BigDecimal number -> number.toPlainString();
              case Double number when Double.isFinite(number) ->
                  BigDecimal.valueOf(number).toPlainString();
              default -> rows.getString(column);
            };
        if (value != null) {
          values.add(value);
          size += value.length() + Long.BYTES;
        }
      }
      if (size > limits.valueBytes()) {
        throw element.failure(limits.valueTooLong());
      }
    }
    return values;
  }

  private String reason(SQLException e) {
    return String.valueOf(e.getMessage())
        .replace(url, "the address")
        .lines()
        .findFirst()
        .orElse("");
  }
}
