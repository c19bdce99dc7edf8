package dev.postgame.library.store;

import dev.postgame.table.ShortHash;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The hashes by which every release knows a stored match again. They can never change. */
public final class StoredHashes {
  private StoredHashes() {}

  /** Returns a hash of each anchor, sorted. */
  public static Set<String> ofAnchors(String game, Set<String> anchors) {
    Set<String> hashes = new TreeSet<>();
    anchors.forEach(anchor -> hashes.add(of(List.of(game, anchor))));
    return hashes;
  }

  public static String of(List<String> texts) {
    try {
      MessageDigest sha = MessageDigest.getInstance("SHA-256");
      for (String text : texts) {
        ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES + Character.BYTES * text.length());
        bytes.putInt(text.length()).asCharBuffer().put(text);
        sha.update(bytes.array());
      }
      return ShortHash.text(ByteBuffer.wrap(sha.digest()).getLong());
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every Java has SHA-256", e);
    }
  }
}
