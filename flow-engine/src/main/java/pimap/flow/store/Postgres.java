package pimap.flow.store;

import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import javax.sql.DataSource;
import org.postgresql.ds.PGSimpleDataSource;
import pimap.mapping.descriptor.Credential;
import pimap.mapping.problem.DescriptorException;
import pimap.mapping.problem.Location;

/// The store that several nodes share.
///
/// @param lease how long a node may be silent before others take over
record Postgres(String url, Optional<Credential> credential, Duration lease) implements Dialect {
  /// The database's own time, so that nodes need not agree on theirs.
  static final String NOW = "cast(extract(epoch from clock_timestamp()) * 1000 as bigint)";

  private static final String APPLICATION = "pimap";

  @Override
  public DataSource dataSource() {
    var source = new PGSimpleDataSource();
    // Long enough to release a split of millions, and still an end to a connection that is cut.
    source.setSocketTimeout(600);
    source.setTcpKeepAlive(true);
    source.setReWriteBatchedInserts(true);
    source.setLogServerErrorDetail(false);
    try {
      source.setUrl(url);
    } catch (IllegalArgumentException _) {
      throw new DescriptorException(
          new Location("setting store.url", 0), "should be like jdbc:postgresql://host:5432/pimap");
    }
    source.setApplicationName(APPLICATION);
    credential.flatMap(Credential::user).ifPresent(source::setUser);
    credential.flatMap(Credential::password).ifPresent(source::setPassword);
    return source;
  }

  @Override
  public Map<String, String> columnTypes() {
    return Map.of("id", "bigint", "bytes", "bytea", "exact", "\"C\"");
  }

  @Override
  public void lockForWriting(Sql sql) {
    // The work table swings between empty and full, so its statistics mislead the planner.
    sql.script(
        """
        set local lock_timeout = %d; set local enable_seqscan = off; set local jit = off;
        do $$ begin perform pg_advisory_xact_lock(hashtext(current_schema()), hashtext('%s')); end $$\
        """
            .formatted(lease.toMillis(), APPLICATION));
  }

  @Override
  public void evictStalledWriters(Sql sql) {
    sql.number(
        """
        select count(pg_terminate_backend(pid)) from pg_stat_activity
        where datname = current_database() and usename = current_user and application_name = ?
          and wait_event_type = 'Client' and state_change < now() - ? * interval '1 millisecond'
          and pid in (select pid from pg_locks where locktype = 'advisory' and granted)\
        """,
        APPLICATION,
        lease.toMillis() / 2);
  }

  @Override
  public boolean shrink(Sql sql) {
    // Autovacuum does this.
    return false;
  }

  @Override
  public String name() {
    return url.replaceFirst("\\?.*", "");
  }

  @Override
  public String toString() {
    return name();
  }
}
