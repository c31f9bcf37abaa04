package pimap.flow.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Map;
import javax.sql.DataSource;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;
import pimap.mapping.problem.Location;

/// The store in one file of the data folder.
record Sqlite(Path folder) implements Dialect {
  private static final int PAGES_TO_SHRINK = 2_000;

  @Override
  public DataSource dataSource() throws IOException {
    Files.createDirectories(folder);
    SqliteLibrary.load();
    var config = new SQLiteConfig();
    config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
    config.setBusyTimeout(60_000);
    config.setGetGeneratedKeys(false);
    config.setCacheSize(-16 * 1024);
    config.setJournalSizeLimit(64 << 20);
    var source = new SQLiteDataSource(config);
    source.setUrl("jdbc:sqlite:" + file().toUri());
    try (var connection = source.getConnection();
        var statement = connection.createStatement()) {
      // The first two work only on an empty file, and so must come before the third.
      if (Files.size(file()) == 0) {
        statement.execute("pragma page_size = 16384");
        statement.execute("pragma auto_vacuum = incremental");
      }
      statement.execute("pragma journal_mode = wal");
    } catch (SQLException e) {
      throw new IOException(name() + ": " + e.getMessage(), e);
    }
    return source;
  }

  @Override
  public Map<String, String> columnTypes() {
    // Only a key of the type "integer" is the row's own id, and needs no index.
    return Map.of("id", "integer", "bytes", "blob", "exact", "binary");
  }

  @Override
  public void lockForWriting(Sql sql) {
    // A transaction that reads first could not wait for the lock later.
    sql.script("delete from counter where 0");
  }

  @Override
  public void evictStalledWriters(Sql sql) {
    // The operating system owns the lock, and only its holder's end frees it.
  }

  @Override
  public boolean shrink(Sql sql) {
    long free = sql.number("pragma freelist_count");
    sql.script("pragma incremental_vacuum(" + PAGES_TO_SHRINK + ")");
    return free > PAGES_TO_SHRINK;
  }

  @Override
  public String name() {
    return Location.nameOf(file());
  }

  Path file() {
    return folder.resolve("store.db").toAbsolutePath();
  }
}
