package pimap.mapping.tape;

import java.util.concurrent.ThreadLocalRandom;

/// Numbers grouped by a byte key, on pages: the index behind joins, `group-by` and `distinct`.
///
/// Groups are in the order of their first item, and items in the order of adding. Groups and
/// members are addresses, and 0 is none.
public final class KeyTable {
  private static final int NEXT_IN_BUCKET = 0;
  private static final int NEXT_GROUP = 8;
  private static final int FIRST_MEMBER = 16;
  private static final int LAST_MEMBER = 24;
  private static final int HASH = 32;
  private static final int KEY = 40;

  private static final int NEXT_MEMBER = 0;
  private static final int ITEM = 8;

  /// Unknown to a payload's author, so that keys cannot be made to collide.
  private static final long SEED = ThreadLocalRandom.current().nextLong();

  private final Pages entries;
  private final Pages buckets;
  private final Bytes storedKey = new Bytes();
  private long bucketStart;
  private long bucketCount;
  private long groupCount;
  private long firstGroup;
  private long lastGroup;

  KeyTable(Pages entries, Pages buckets) {
    this.entries = entries;
    this.buckets = buckets;
    clear();
  }

  public void clear() {
    entries.clear();
    groupCount = 0;
    firstGroup = 0;
    lastGroup = 0;
    rebuild(16);
  }

  /// Adds the item to its key's group, and says whether that group is new.
  public boolean add(Bytes key, long item) {
    long hash = hash(key);
    long group = find(key, hash);
    boolean isNew = group == 0;
    if (isNew) {
      group = addGroup(key, hash);
    }
    long member = entries.allocateZeroed(16);
    entries.putLong(member + ITEM, item);
    entries.putLong(
        isNew ? group + FIRST_MEMBER : entries.getLong(group + LAST_MEMBER) + NEXT_MEMBER, member);
    entries.putLong(group + LAST_MEMBER, member);
    return isNew;
  }

  public long find(Bytes key) {
    return find(key, hash(key));
  }

  public long firstGroup() {
    return firstGroup;
  }

  public long nextGroup(long group) {
    return entries.getLong(group + NEXT_GROUP);
  }

  public long firstMember(long group) {
    return group == 0 ? 0 : entries.getLong(group + FIRST_MEMBER);
  }

  public long nextMember(long member) {
    return entries.getLong(member + NEXT_MEMBER);
  }

  public long item(long member) {
    return entries.getLong(member + ITEM);
  }

  private long find(Bytes key, long hash) {
    for (long group = buckets.getLong(bucket(hash));
        group != 0;
        group = entries.getLong(group + NEXT_IN_BUCKET)) {
      if (entries.getLong(group + HASH) == hash) {
        entries.readBytes(group + KEY, storedKey);
        if (storedKey.equals(key)) {
          return group;
        }
      }
    }
    return 0;
  }

  private long addGroup(Bytes key, long hash) {
    if (++groupCount > bucketCount) {
      rebuild(bucketCount * 4);
    }
    long group = entries.allocateZeroed(KEY);
    entries.appendBytes(key);
    entries.putLong(group + HASH, hash);
    if (lastGroup == 0) {
      firstGroup = group;
    } else {
      entries.putLong(lastGroup + NEXT_GROUP, group);
    }
    lastGroup = group;
    link(group);
    return group;
  }

  private void rebuild(long newCount) {
    buckets.clear();
    bucketCount = newCount;
    bucketStart = buckets.allocateZeroed(newCount * 8);
    for (long group = firstGroup; group != 0; group = nextGroup(group)) {
      link(group);
    }
  }

  private void link(long group) {
    long bucket = bucket(entries.getLong(group + HASH));
    entries.putLong(group + NEXT_IN_BUCKET, buckets.getLong(bucket));
    buckets.putLong(bucket, group);
  }

  private long bucket(long hash) {
    return bucketStart + (hash & (bucketCount - 1)) * 8;
  }

  private static long hash(Bytes key) {
    long hash = SEED;
    for (int i = 0; i < key.length(); i++) {
      hash = (hash ^ key.at(i)) * 0x9E3779B97F4A7C15L;
      hash ^= hash >>> 32;
    }
    return hash;
  }
}
