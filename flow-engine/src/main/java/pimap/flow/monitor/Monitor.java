package pimap.flow.monitor;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.time.Clock;
import java.time.Instant;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import pimap.flow.spi.Status;
import pimap.flow.store.Database;
import pimap.flow.store.Intervention;
import pimap.flow.store.MessageId;
import pimap.flow.store.Sql;
import pimap.flow.store.State;
import pimap.flow.store.Store;
import pimap.flow.store.Trail;

/// The operator's view of a store. It needs no running engine, and works beside one.
public final class Monitor {
  private static final int IDS_IN_COMMIT = 1_000;
  private static final String OPEN_COLLECTIONS =
      "select w.id from collection c cross join work w where w.id = c.message_id and w.attempts = 0";

  private final Store store;
  private final Database database;
  private final Clock clock;

  /// The unfinished messages of a flow's steps, or of one receiver.
  ///
  /// @param lane the flow's name, or the receiver's channel id
  public record Backlog(String lane, long waiting, long failed) {}

  /// What an operator did.
  public record Act(Instant at, String actor, String action) {}

  public Monitor(Store store, Clock clock) {
    this.store = store;
    this.database = store.database();
    this.clock = clock;
  }

  public List<Summary> list(Filter filter, Page page) throws IOException {
    return database.read(sql -> new Search(sql, filter).list(page));
  }

  /// How many match, counted no further than `most`.
  public long count(Filter filter, long most) throws IOException {
    return database.read(sql -> new Search(sql, filter).count(most));
  }

  public Optional<Summary> find(String id) throws IOException {
    MessageId parsed = MessageId.parse(id).orElse(null);
    return parsed == null
        ? Optional.empty()
        : database.read(sql ->
            sql.first(
                Summary.SELECT + " where m.id = ? and m.salt = ?",
                Summary::read,
                parsed.number(),
                parsed.salt()));
  }

  /// The business keys of a page of messages, by message id.
  public Map<String, List<Trail.Key>> keysOf(List<Summary> messages) throws IOException {
    Map<Long, String> ids = new HashMap<>();
    messages.forEach(one -> ids.put(MessageId.parse(one.id()).orElseThrow().number(), one.id()));
    String query =
        ids.keySet().stream()
            .map(number -> ", " + number)
            .collect(
                Collectors.joining(
                    "",
                    "select message_id, name, value from business_key where message_id in (0",
                    ") order by name, value"));
    return database
        .read(sql ->
            sql.list(
                query,
                row ->
                    Map.entry(row.getLong(1), new Trail.Key(row.getString(2), row.getString(3)))))
        .stream()
        .collect(
            Collectors.groupingBy(
                key -> requireNonNull(ids.get(key.getKey())),
                Collectors.mapping(Map.Entry::getValue, Collectors.toList())));
  }

  public Optional<Detail> detail(String id) throws IOException {
    Summary summary = find(id).orElse(null);
    return summary == null
        ? Optional.empty()
        : Optional.of(new Details(database).of(summary, MessageId.parse(id).orElseThrow()));
  }

  public Optional<Detail.Attachment> attachment(String id) throws IOException {
    MessageId parsed = MessageId.parse(id).orElse(null);
    return parsed == null ? Optional.empty() : new Details(database).attachment(parsed);
  }

  /// For each flow that has stored messages, how many there are of each status.
  public Map<String, Map<Status, Long>> counts() throws IOException {
    record Count(String flow, Status status, long number) {}
    Sql.Row<Count> reader =
        row ->
            new Count(row.getString(1), State.valueOf(row.getString(2)).status(), row.getLong(3));
    String prefix = Store.countOf("");
    // Completed messages are too many to count, so they are what is left of each flow's total.
    List<Count> counts =
        database.read(sql ->
            sql.list(
                """
                select substr(name, %d), 'COMPLETED', value from counter where name like '%s%%'
                union all select m.flow, m.state, count(*) from message m where %s and m.state <> 'UNCONFIRMED' group by m.state, m.flow
                union all select m.flow, m.state, count(*) from work w cross join message m
                  where m.id = w.id and m.state || '' = 'PROCESSING' group by m.flow, m.state\
                """
                    .formatted(prefix.length() + 1, prefix, State.IS_INDEXED),
                reader));
    Map<String, Map<Status, Long>> byFlow = new TreeMap<>();
    for (Count count : counts) {
      Map<Status, Long> own =
          byFlow.computeIfAbsent(count.flow(), _ -> new EnumMap<>(Status.class));
      own.merge(count.status(), count.number(), Long::sum);
      if (count.status() != Status.COMPLETED) {
        own.merge(Status.COMPLETED, -count.number(), Long::sum);
      }
    }
    return byFlow;
  }

  public List<Backlog> backlogs() throws IOException {
    return database.read(sql ->
        sql.list(
            """
            select lane, sum(case when state = 'FAILED' then 0 else 1 end), sum(case when state = 'FAILED' then 1 else 0 end)
            from work where is_cancelled = 0 and id not in (%s) group by lane order by lane\
            """
                .formatted(OPEN_COLLECTIONS),
            row -> new Backlog(row.getString(1), row.getLong(2), row.getLong(3))));
  }

  /// How many collections wait for more messages. They are no part of any backlog.
  public long openCollections() throws IOException {
    return database.read(sql -> sql.number("select count(*) from (" + OPEN_COLLECTIONS + ") c"));
  }

  /// The flow's newest message that has failed or waits for a retry.
  public Optional<Summary> lastError(String flow) throws IOException {
    return list(Filter.ALL.flow(flow).stuck(), Page.newest(1)).stream().findFirst();
  }

  /// Runs the failed and retrying messages again now: those that match, and their descendants. A
  /// parent that has released its children is never mapped again.
  ///
  /// @return how many were resent
  public long resend(Filter filter, String actor) throws IOException {
    long count = intervene(filter, true, actor, Intervention::resend);
    record(actor, "resent %d (%s)".formatted(count, filter));
    return count;
  }

  /// Cancels the unfinished messages that match, and their parts. One that is running at this
  /// moment is left.
  ///
  /// @return how many were cancelled
  public long cancel(Filter filter, String actor) throws IOException {
    long count = intervene(filter, false, actor, Intervention::cancel);
    record(actor, "cancelled %d (%s)".formatted(count, filter));
    return count;
  }

  private long intervene(
      Filter filter,
      boolean crossesFlows,
      String actor,
      BiFunction<Intervention, List<Long>, Integer> act)
      throws IOException {
    List<Long> ids =
        database.read(sql -> new Search(sql, filter).unfinishedWithDescendants(crossesFlows));
    long count = 0;
    for (int start = 0; start < ids.size(); start += IDS_IN_COMMIT) {
      List<Long> some = ids.subList(start, Math.min(start + IDS_IN_COMMIT, ids.size()));
      count +=
          database.write(sql -> act.apply(new Intervention(sql, actor, clock.instant()), some));
    }
    return count;
  }

  /// Adds to the record of who did what.
  public void record(String actor, String action) throws IOException {
    long id = store.ids().next();
    database.change(sql ->
        sql.update(
            "insert into audit (id, at, actor, action) values (?, ?, ?, ?)",
            id,
            clock.instant(),
            actor,
            action));
  }

  /// The newest first.
  public List<Act> acts(int most) throws IOException {
    return database.read(sql ->
        sql.list(
            "select at, actor, action from audit order by at desc, id desc limit ?",
            row ->
                new Act(Instant.ofEpochMilli(row.getLong(1)), row.getString(2), row.getString(3)),
            most));
  }
}
