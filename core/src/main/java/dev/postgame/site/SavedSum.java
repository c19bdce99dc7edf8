package dev.postgame.site;

import static dev.postgame.output.json.Json.object;

import dev.postgame.output.json.JsonValue;
import dev.postgame.season.SeasonMatch;
import dev.postgame.site.page.Addresses;
import dev.postgame.site.record.GzipJson;
import dev.postgame.table.ShortHash;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A sum over many matches that is kept in the folder, so that a later run adds only those that came
 * since.
 */
final class SavedSum {
  /** A sum of fewer matches is quickly made again. */
  static final int LEAST_MATCHES = 30;

  private final SiteFiles files;
  private final String address;
  private final List<SeasonMatch> matches;
  private final PageStamps stamps;
  private final String basis;
  private @Nullable JsonValue state;
  private int count;

  /**
   * Reads the sum with this name, if it is of the first of these matches as they now are.
   *
   * @param basis all else that it rests on
   */
  SavedSum(
      SiteFiles files, String name, List<SeasonMatch> matches, PageStamps stamps, String basis) {
    this.files = files;
    this.address = Addresses.RECORDS + "sums/" + new ShortHash().add(name).text() + ".gz";
    this.matches = matches;
    this.stamps = stamps;
    this.basis = basis;
    try {
      JsonValue saved = GzipJson.read(files.path(address));
      int size = (int) saved.get("matches").whole();
      if (size <= matches.size() && saved.get("stamp").text().equals(stamp(size))) {
        state = saved.get("sum");
        count = size;
      }
    } catch (IOException missingOrDamaged) {
      // It is made again from the matches.
    }
  }

  /** Returns null if there is none to carry on from. */
  @Nullable JsonValue state() {
    return state;
  }

  /** Returns the matches that it lacks. */
  List<SeasonMatch> rest() {
    return matches.subList(count, matches.size());
  }

  /** Saves the sum of all the matches, and returns its file's address. */
  String save(Object sum) throws IOException {
    GzipJson.write(
        files.path(address),
        object("matches", matches.size(), "stamp", stamp(matches.size()), "sum", sum));
    return address;
  }

  private String stamp(int size) {
    return stamps.ofFigures(matches.subList(0, size)) + basis;
  }
}
