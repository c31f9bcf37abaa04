package pimap.adapters.jdbc;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.sql.Statement;
import java.time.Duration;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.ServiceLoader;
import java.util.regex.Pattern;
import org.apache.commons.pool2.BasePooledObjectFactory;
import org.apache.commons.pool2.PooledObject;
import org.apache.commons.pool2.impl.DefaultPooledObject;
import org.apache.commons.pool2.impl.GenericObjectPool;
import org.apache.commons.pool2.impl.GenericObjectPoolConfig;
import pimap.adapters.volume.Faults;
import pimap.flow.message.Errors;
import pimap.flow.spi.Durations;
import pimap.flow.spi.LoadContext;
import pimap.mapping.descriptor.Credential;
import pimap.mapping.problem.DescriptorException;
import pimap.mapping.problem.Hints;
import pimap.mapping.problem.Location;

/// Keeps connections to one database open between uses, and tries each before it is used.
final class Database extends BasePooledObjectFactory<Connection> implements AutoCloseable {
  private static final Duration LONGEST_IDLE = Duration.ofMinutes(5);
  private static final String SQLITE = "jdbc:sqlite:";
  private static final String POSTGRESQL = "jdbc:postgresql:";
  private static final Pattern PASSWORD =
      Pattern.compile("(?i)[?&;:](password|pwd)=|//[^/@]*:[^/@]*@|:\\w+/[^/@]+@");

  interface Work<T> {
    T run(Transaction transaction) throws SQLException, IOException;
  }

  private final String url;
  private final Properties options = new Properties();
  private final Duration timeout;
  private final ZoneId zone;
  private final URLClassLoader jars;
  private final Driver driver;
  private final GenericObjectPool<Connection> pool;

  Database(JdbcReceiverDescriptor jdbc, LoadContext context) {
    Location at = jdbc.location();
    if (PASSWORD.matcher(jdbc.url).find()) {
      throw new DescriptorException(
          at, "an address holds no password; put it into credential.NAME.password");
    }
    url = fromProject(jdbc.url.strip(), context.projectFolder());
    timeout = Durations.timeout(jdbc.timeout);
    zone = context.settings().timeZone();
    Optional<Credential> credential = Credential.named(jdbc.credential, context.settings(), at);
    credential.flatMap(Credential::user).ifPresent(user -> options.put("user", user));
    credential.flatMap(Credential::password).ifPresent(secret -> options.put("password", secret));
    if (url.startsWith(POSTGRESQL)) {
      // Other databases convert bound text to a column's type unasked, and call procedures.
      options.put("stringtype", "unspecified");
      options.put("escapeSyntaxCallMode", "callIfNoReturn");
      options.put("loginTimeout", Long.toString(Math.max(1, timeout.toSeconds())));
    }
    jars = loaderOf(jdbc.driver, context.projectFolder(), at);
    driver = findDriver(at);

    var rules = new GenericObjectPoolConfig<Connection>();
    // SQLite has one writer at a time.
    rules.setMaxTotal(Objects.requireNonNullElse(jdbc.connections, url.startsWith(SQLITE) ? 1 : 4));
    rules.setMaxIdle(rules.getMaxTotal());
    rules.setTestOnBorrow(true);
    rules.setMinEvictableIdleDuration(LONGEST_IDLE);
    rules.setTimeBetweenEvictionRuns(LONGEST_IDLE);
    rules.setJmxEnabled(false);
    pool = new GenericObjectPool<>(this, rules);
  }

  private static String fromProject(String url, Path project) {
    return url.matches(SQLITE + "(?!:|file:).+")
        ? SQLITE + project.toAbsolutePath().resolve(url.substring(SQLITE.length()))
        : url;
  }

  private static URLClassLoader loaderOf(String list, Path project, Location at) {
    var urls = new ArrayList<URL>();
    for (String name : list.split(",", -1)) {
      if (!name.isBlank()) {
        try {
          urls.add(project.resolve(name.strip()).toRealPath().toUri().toURL());
        } catch (IOException e) {
          throw new DescriptorException(at, "can't read the driver: " + Faults.describe(e));
        }
      }
    }
    return new URLClassLoader(urls.toArray(URL[]::new), Database.class.getClassLoader());
  }

  /// Not by `DriverManager`, which sees neither the project's jars nor, in a container, pimap's.
  private Driver findDriver(Location at) {
    for (Driver candidate : ServiceLoader.load(Driver.class, jars)) {
      try {
        if (candidate.acceptsURL(url)) {
          return candidate;
        }
      } catch (SQLException _) {
        // Then it is not for this address.
      }
    }
    throw new DescriptorException(
        at,
        "no driver takes the address %s; PostgreSQL's and SQLite's are built in, and driver= names the jar of another"
            .formatted(Hints.quote(toString())));
  }

  int mostConnections() {
    return pool.getMaxTotal();
  }

  /// What the work does not commit is undone.
  <T> T use(Work<T> work) throws IOException {
    Connection connection;
    try {
      connection = pool.borrowObject();
    } catch (Exception e) {
      if (e instanceof InterruptedException) {
        Thread.currentThread().interrupt();
      }
      throw new IOException("can't connect to " + this + ": " + Errors.describe(e), e);
    }
    try (var transaction = new Transaction(connection, timeout)) {
      return work.run(transaction);
    } catch (SQLException e) {
      throw SqlFaults.of(e, toString());
    } finally {
      pool.returnObject(connection);
    }
  }

  @Override
  public Connection create() throws SQLException {
    Connection connection = driver.connect(url, options);
    try {
      if (url.startsWith(POSTGRESQL)) {
        useProjectZone(connection);
      }
      connection.setAutoCommit(false);
      // The database gets the time to end a slow statement itself.
      connection.setNetworkTimeout(
          Runnable::run, Math.clamp(timeout.toMillis() * 2 + 1000, 0, Integer.MAX_VALUE));
    } catch (SQLFeatureNotSupportedException _) {
      // Then the statements' time-out is the only one.
    } catch (SQLException e) {
      connection.close();
      throw e;
    }
    return connection;
  }

  /// The driver would use the machine's.
  private void useProjectZone(Connection connection) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      statement.execute(
          zone.normalized() instanceof ZoneOffset offset
              ? "set time zone interval '" + offset.getTotalSeconds() + " seconds'"
              : "set time zone '" + zone.getId() + "'");
    }
  }

  @Override
  public PooledObject<Connection> wrap(Connection connection) {
    return new DefaultPooledObject<>(connection);
  }

  @Override
  public boolean validateObject(PooledObject<Connection> pooled) {
    try {
      return pooled.getObject().isValid(Math.clamp(timeout.toSeconds(), 1, 10));
    } catch (SQLException _) {
      return false;
    }
  }

  @Override
  public void destroyObject(PooledObject<Connection> pooled) throws SQLException {
    pooled.getObject().close();
  }

  /// Without the options, which may hold a key.
  @Override
  public String toString() {
    return url.replaceFirst("(?s)[?;].*", "");
  }

  @Override
  public void close() throws IOException {
    pool.close();
    jars.close();
  }
}
