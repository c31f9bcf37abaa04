package pimap.flow.monitor;

import java.time.Instant;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pimap.flow.spi.Status;
import pimap.flow.store.Keys;
import pimap.flow.store.MessageId;
import pimap.flow.store.State;
import pimap.flow.store.Store;

/// Which messages are meant. Each method gives a narrower filter.
public final class Filter {
  public static final Filter ALL = new Filter(List.of());

  /// Greater than every text that starts with what stands before it.
  private static final String LAST_CHARACTER = Character.toString(Character.MAX_CODE_POINT);

  private final List<Condition> conditions;

  /// A test on the row `m`.
  ///
  /// @param test written so that it uses no index, unless that index is in the order of time
  /// @param ids a query that finds at least the same rows through an index, from the same arguments
  record Condition(String words, String test, @Nullable String ids, List<Object> arguments) {}

  private Filter(List<Condition> conditions) {
    this.conditions = conditions;
  }

  public Filter flow(String flow) {
    return and("flow " + flow, "m.flow = ?", null, flow);
  }

  public Filter status(Status status) {
    return status(EnumSet.of(status));
  }

  /// Any of these.
  public Filter status(Set<Status> statuses) {
    return inStates(
        "status " + statuses.stream().map(Status::name).collect(Collectors.joining(" or ")),
        state -> statuses.contains(state.status()));
  }

  /// Those whose file is gone, though no one saw the rename succeed.
  public Filter unconfirmed() {
    return inStates("unconfirmed", State.UNCONFIRMED::equals);
  }

  /// Made at or after that time.
  public Filter since(Instant time) {
    return and("since " + time, "m.created_at >= ?", null, time);
  }

  public Filter before(Instant time) {
    return and("before " + time, "m.created_at < ?", null, time);
  }

  public Filter endedSince(Instant time) {
    return and("ended since " + time, "m.ended_at >= ?", null, time);
  }

  public Filter endedBefore(Instant time) {
    return and("ended before " + time, "m.ended_at < ?", null, time);
  }

  /// By pimap's id, or else by the one that a sender gave.
  public Filter id(String id) {
    MessageId own = parsed(id);
    String ids =
        """
        select id from message where id = ? and salt = ?
        union select message_id from seen where id = ? and not exists (
          select 1 from message where id = ? and salt = ?) and flow in (
          select substr(name, %d) from counter where name like '%s%%')\
        """
            .formatted(Store.countOf("").length() + 1, Store.countOf(""));
    return and(
        "id " + id,
        "m.id in (" + ids + ")",
        ids,
        own.number(),
        own.salt(),
        Keys.shortened(id),
        own.number(),
        own.salt());
  }

  /// By the file that it came from or was delivered as. A `*` at the end stands for any rest.
  public Filter name(String name) {
    boolean isStart = name.endsWith("*");
    String from = isStart ? name.substring(0, name.length() - 1) : Keys.shortened(name);
    return and(
        "name " + name,
        "m.name || '' between ? and ?",
        "select id from message where name between ? and ?",
        from,
        isStart ? from + LAST_CHARACTER : from);
  }

  /// By the value of any business key.
  public Filter key(String value) {
    return byKey("key " + value, "value = ?", Keys.shortened(value));
  }

  public Filter key(String name, String value) {
    return byKey(
        "key " + name + "=" + value,
        "value = ? and name = ?",
        Keys.shortened(value),
        Keys.shortened(name));
  }

  public Filter childOf(String parentId) {
    String ids =
        "select id from message where family_id = (select family_id from message where id = ?) and parent_id = ?";
    long parent = parsed(parentId).number();
    return and("child of " + parentId, "m.id <> ? and m.parent_id = ?", ids, parent, parent);
  }

  /// A first message and all its descendants.
  public Filter family(String correlationId) {
    return and(
        "family " + correlationId,
        "m.family_id + 0 = ?",
        "select id from message where family_id = ?",
        parsed(correlationId).number());
  }

  /// Those that wait, run, or wait for a resend themselves, and not merely through their parts.
  public Filter undelivered() {
    return and(
        "undelivered",
        "exists (select 1 from work w where w.id = m.id and w.is_cancelled = 0)",
        "select id from work");
  }

  /// Those that have no parent.
  public Filter firstOnly() {
    return and(
        "first messages", "m.parent_id is null", "select id from message where parent_id is null");
  }

  /// Those that are not merely the parent of parts.
  public Filter withoutParts() {
    return and("without parts", "m.parts = 0", null);
  }

  /// Those that have failed or wait for a retry themselves, and so have an error.
  public Filter stuck() {
    return status(EnumSet.of(Status.FAILED, Status.RETRY)).withoutParts();
  }

  List<Condition> conditions() {
    return conditions;
  }

  private static MessageId parsed(String id) {
    return MessageId.parse(id).orElse(new MessageId(0, 0));
  }

  private Filter byKey(String words, String match, Object... arguments) {
    return and(
        words,
        "exists (select 1 from business_key where message_id = m.id and " + match + ")",
        "select message_id from business_key where " + match,
        arguments);
  }

  private Filter inStates(String words, Predicate<State> isMeant) {
    String states =
        Arrays.stream(State.values())
            .filter(isMeant)
            .map(state -> "'" + state + "'")
            .collect(Collectors.joining(", "));
    String ids =
        "select id from message m where m.state in ("
            + states
            + ") and "
            + State.IS_INDEXED
            + (isMeant.test(State.PROCESSING) ? " union all select id from work" : "");
    return and(
        words, "m.state || '' in (" + states + ")", isMeant.test(State.COMPLETED) ? null : ids);
  }

  private Filter and(String words, String test, @Nullable String ids, Object... arguments) {
    var added = new Condition(words, test, ids, List.of(arguments));
    return new Filter(Stream.concat(conditions.stream(), Stream.of(added)).toList());
  }

  @Override
  public String toString() {
    return conditions.isEmpty()
        ? "all"
        : conditions.stream().map(Condition::words).collect(Collectors.joining(", "));
  }
}
