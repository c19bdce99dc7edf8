package dev.postgame.site.page;

import dev.postgame.model.Report;
import dev.postgame.output.folder.FileNames;
import dev.postgame.output.folder.MatchFiles;
import dev.postgame.site.profile.Subject;
import dev.postgame.table.GameTag;
import dev.postgame.table.ShortHash;
import java.util.regex.Pattern;

/**
 * Where a site's files lie, from its top. A page's address follows from its subject alone, so a
 * report that links to it need never be written again for that.
 */
public final class Addresses {
  public static final String INDEX = "index.html";

  /** The name of the folder that marks the one around it as a site's own. */
  public static final String RECORDS_NAME = ".postgame";

  /** A match may have this name too: its files and the folders here have no name in common. */
  private static final String SEASON = "season/";

  /** What the folder remembers, which no page needs. */
  public static final String RECORDS = SEASON + RECORDS_NAME + "/";

  static final String TOP_FROM_SUBJECT = "../../../";
  static final String TOP_FROM_REPORT = "../";

  private static final Pattern PLAIN = Pattern.compile("[a-z0-9_-]+");
  private static final int HASH_LENGTH = 8;

  private Addresses() {}

  /**
   * Returns what a match's game is called in addresses. Replays with different tags are different
   * games.
   */
  public static String gameOf(Report report) {
    String tag = GameTag.of(report);
    return tag == null ? report.game() : report.game() + "-" + tag;
  }

  public static String report(String folder) {
    return folder + "/" + MatchFiles.REPORT;
  }

  public static String page(String game, String kind, String id) {
    return folder(game, kind, id) + ".html";
  }

  /** Returns the folder of a subject's pictures. */
  public static String folder(String game, String kind, String id) {
    return SEASON + kind + "/" + name(game) + "/" + name(id);
  }

  public static String thumbnail(String game, String map) {
    return folder(game, Subject.MAPS, map) + "/thumbnail.jpg";
  }

  /** Ids that differ get names that differ, also where letter case does not count. */
  public static String name(String id) {
    String safe = FileNames.safe(id);
    return safe.equals(id) && PLAIN.matcher(id).matches()
        ? id
        : safe + "." + new ShortHash().add(id).text().substring(0, HASH_LENGTH);
  }
}
