package pimap.flow.store;

import org.apache.commons.codec.digest.DigestUtils;

/// Fits users' texts into an index, whose entries PostgreSQL limits to 2,700 bytes.
public final class Keys {
  private static final int LONGEST = 400;

  private Keys() {}

  /// A long text keeps its start, and stays distinct through a hash of the whole.
  public static String shortened(String text) {
    if (text.length() <= LONGEST) {
      return text;
    }
    return text.substring(0, text.offsetByCodePoints(0, 150)) + "…" + DigestUtils.sha256Hex(text);
  }
}
