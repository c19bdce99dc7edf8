package dev.postgame.site;

import dev.postgame.output.folder.AtomicFile;
import dev.postgame.output.folder.FileTasks;
import dev.postgame.output.folder.FolderStyle;
import dev.postgame.season.SeasonMatch;
import dev.postgame.site.page.Addresses;
import dev.postgame.site.page.ProfileData;
import dev.postgame.site.profile.MatchFigures;
import dev.postgame.site.profile.Profile;
import dev.postgame.site.profile.SeasonIndex;
import dev.postgame.site.profile.Subject;
import dev.postgame.site.record.FolderRecord;
import dev.postgame.site.record.MatchRecord;
import dev.postgame.site.record.PageRecord;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Brings the page of each player, team, map and other subject up to date. */
final class SubjectPages {
  /** Subjects that are worked out together share the reading of their matches, and the memory. */
  private static final int MOST_TOGETHER = 128;

  private record Stale(Subject subject, String stamp) {}

  private final SiteFiles files;
  private final FolderStyle style;
  private final Set<String> earlierDigests;
  private final Map<String, PageRecord> earlier;
  private final Map<String, PageRecord> current = new ConcurrentHashMap<>();

  SubjectPages(SiteFiles files, FolderStyle style, FolderRecord earlier) {
    this.files = files;
    this.style = style;
    this.earlier = earlier.pages();
    this.earlierDigests =
        earlier.matches().stream().map(MatchRecord::digest).collect(Collectors.toSet());
  }

  /** Starts to write those of a game's pages that are out of date. */
  void start(GameMatches matches, SeasonIndex season, FileTasks tasks) throws IOException {
    PageStamps stamps = new PageStamps(season, matches, style);
    List<Stale> stale = new ArrayList<>();
    for (Subject subject : season.subjects()) {
      String stamp = stamps.of(subject);
      PageRecord page = earlier.get(address(season, subject));
      if (page != null && page.stamp().equals(stamp) && files.allExist("", page.files())) {
        current.put(address(season, subject), page);
      } else {
        stale.add(new Stale(subject, stamp));
      }
    }
    int groups =
        Math.min(stale.size(), Math.max(tasks.threads(), stale.size() / MOST_TOGETHER + 1));
    for (int group = 0; group < groups; group++) {
      List<Stale> some =
          IntStream.iterate(group, i -> i < stale.size(), i -> i + groups)
              .mapToObj(stale::get)
              .toList();
      tasks.start(() -> write(matches, season, some));
    }
  }

  /** Follows the last task: deletes the files that no page has any more, and returns the pages. */
  Map<String, PageRecord> finish() throws IOException {
    Set<String> gone = new TreeSet<>();
    earlier.values().forEach(page -> gone.addAll(page.files()));
    current.values().forEach(page -> page.files().forEach(gone::remove));
    files.delete(gone.stream().map(files::path).toList());
    return current;
  }

  private void write(GameMatches matches, SeasonIndex season, List<Stale> pages)
      throws IOException {
    List<Profile> profiles = pages.stream().map(page -> new Profile(page.subject, season)).toList();
    Map<Integer, List<Profile>> byMatch = new HashMap<>();
    for (Profile profile : profiles) {
      profile
          .subject()
          .matches()
          .forEach(
              match ->
                  byMatch
                      .computeIfAbsent(match.number(), unused -> new ArrayList<>())
                      .add(profile));
    }
    for (SeasonMatch match : season.season().matches()) {
      List<Profile> involved = byMatch.get(match.number());
      if (involved != null) {
        MatchFigures figures = new MatchFigures(match, matches.report(match));
        involved.forEach(profile -> profile.add(figures));
      }
    }
    SubjectHeat heat = new SubjectHeat(files, matches, style, earlierDigests);
    for (int i = 0; i < pages.size(); i++) {
      Subject subject = pages.get(i).subject;
      String address = address(season, subject);
      List<String> written = new ArrayList<>(List.of(address));
      Map<String, @Nullable Object> data =
          new ProfileData(profiles.get(i), season).encode(heat.write(season, subject, written));
      AtomicFile.updateText(
          files.path(address), out -> style.pages().ofSite(subject.name(), "profile", data, out));
      current.put(address, new PageRecord(pages.get(i).stamp, written));
    }
  }

  private static String address(SeasonIndex season, Subject subject) {
    return Addresses.page(season.game(), subject.kind(), subject.id());
  }
}
