package dev.postgame.game.eve;

import static java.util.Objects.requireNonNull;

import dev.postgame.engine.Game;
import dev.postgame.engine.Plan;
import dev.postgame.engine.ProblemLog;
import dev.postgame.engine.Search;
import dev.postgame.engine.Setting;
import dev.postgame.engine.Settings;
import dev.postgame.game.eve.find.ChatRules;
import dev.postgame.game.eve.find.FightFinder;
import dev.postgame.game.eve.find.LogScan;
import dev.postgame.game.eve.model.ChatSignal;
import dev.postgame.game.eve.model.EveSettings;
import dev.postgame.game.eve.read.LogHeading;
import dev.postgame.game.eve.read.ScannedLog;
import dev.postgame.input.FileHead;
import dev.postgame.input.InputException;
import dev.postgame.input.InputFile;
import dev.postgame.input.TextDecoder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** EVE Online. A quick scan of every file finds the matches; jobs then read the logs of each. */
public final class EveGame implements Game {
  private static final String STEAM_ON_LINUX =
      "steamapps/compatdata/8500/pfx/drive_c/users/steamuser/Documents";

  @Override
  public String id() {
    return "eve";
  }

  @Override
  public String title() {
    return "EVE Online";
  }

  @Override
  public List<Setting<?>> settings() {
    return EveSettings.ALL;
  }

  @Override
  public void check(Settings settings) {
    try {
      FightFinder.byHand(settings);
    } catch (InputException e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    }
  }

  @Override
  public List<Path> usualFolders() {
    return Stream.of(
            System.getProperty("user.home"), System.getenv("USERPROFILE"), System.getenv("HOME"))
        .filter(Objects::nonNull)
        .flatMap(
            home ->
                Stream.of("Documents", "OneDrive/Documents", ".local/share/Steam/" + STEAM_ON_LINUX)
                    .map(documents -> Path.of(home, documents, "EVE", "logs")))
        .distinct()
        .toList();
  }

  @Override
  public boolean recognises(InputFile file, FileHead head) {
    return LogHeading.begins(head.text(LogHeading.MOST_BYTES));
  }

  @Override
  public Plan plan(List<InputFile> entries, Search search) {
    ChatRules rules = new ChatRules(search.settings());
    List<LogScan> scans = search.workers().map(entries, file -> LogScan.of(file, rules));
    scans.forEach(scan -> search.problems().addAll(scan.problems.problems()));
    if (scans.stream().noneMatch(LogScan::isChat)) {
      search
          .settings()
          .get(EveSettings.CHANNEL)
          .ifPresent(
              name ->
                  search
                      .problems()
                      .warning(
                          null,
                          0,
                          "bad-flags",
                          "no log is of the chat "
                              + TextDecoder.quote(name)
                              + " that --channel names"));
    }
    List<ScannedLog> logs =
        withoutCopies(
            scans.stream().flatMap(scan -> scan.logs.stream()).toList(), search.problems());
    nameUnknownListeners(logs, search.problems());
    List<ChatSignal> calls = scans.stream().flatMap(scan -> scan.calls.stream()).toList();
    return new Plan(
        FightJob.jobs(FightFinder.of(logs, calls, rules, search)),
        new EveSummarizer(search.settings()));
  }

  /** Keeps the longest copy of each log. */
  private static List<ScannedLog> withoutCopies(List<ScannedLog> logs, ProblemLog problems) {
    Map<ScannedLog.Origin, ScannedLog> longest = new HashMap<>();
    logs.forEach(
        log ->
            longest.merge(
                log.origin(), log, (kept, copy) -> copy.entries() > kept.entries() ? copy : kept));
    List<ScannedLog> kept = new ArrayList<>();
    for (ScannedLog log : logs) {
      ScannedLog best = requireNonNull(longest.get(log.origin()));
      if (best.equals(log)) {
        kept.add(log);
      } else {
        problems.note(
            log.source.name(),
            0,
            "duplicate",
            "this is a copy of " + TextDecoder.quote(best.source.name()) + ", and counts once");
      }
    }
    return kept;
  }

  private static void nameUnknownListeners(List<ScannedLog> logs, ProblemLog problems) {
    int unknown = 0;
    for (ScannedLog log : logs) {
      if (log.header.listener() == null) {
        log.nameListener(++unknown == 1 ? "Unknown pilot" : "Unknown pilot " + unknown);
        if (log.combatLines() > 0) {
          problems.note(
              log.source.name(),
              0,
              "no-listener",
              "the log does not say whose it is, so its pilot is called "
                  + TextDecoder.quote(log.listener()));
        }
      }
    }
  }
}
