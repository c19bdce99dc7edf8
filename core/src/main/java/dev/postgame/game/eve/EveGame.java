package dev.postgame.game.eve;

import static java.util.Objects.requireNonNull;

import dev.postgame.engine.BuiltInGame;
import dev.postgame.engine.EngineContext;
import dev.postgame.engine.PageTopic;
import dev.postgame.engine.SeasonTrait;
import dev.postgame.game.eve.find.ChatRules;
import dev.postgame.game.eve.find.FightExcerpts;
import dev.postgame.game.eve.find.FightFinder;
import dev.postgame.game.eve.find.FoundFight;
import dev.postgame.game.eve.find.LogFolders;
import dev.postgame.game.eve.find.LogScan;
import dev.postgame.game.eve.model.ChatSignal;
import dev.postgame.game.eve.model.EveSettings;
import dev.postgame.game.eve.read.LogHeading;
import dev.postgame.game.eve.read.ScannedLog;
import dev.postgame.game.eve.read.StrippedMarkup;
import dev.postgame.game.eve.statistics.FightReport;
import dev.postgame.game.eve.statistics.ShipTotals;
import dev.postgame.input.FileHead;
import dev.postgame.input.InputFile;
import dev.postgame.model.Problem;
import dev.postgame.model.Report;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.report.QuotedGame;
import dev.postgame.spi.InputException;
import dev.postgame.spi.Job;
import dev.postgame.spi.ProblemLog;
import dev.postgame.spi.Setting;
import dev.postgame.spi.Settings;
import dev.postgame.spi.Summarizer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** EVE Online. A quick scan of every file finds the matches; jobs then read the logs of each. */
public final class EveGame implements BuiltInGame, QuotedGame {
  @Override
  public String id() {
    return "eve";
  }

  @Override
  public Set<SeasonTrait> traits() {
    return Set.of(
        SeasonTrait.WINNERS_INFERRED, SeasonTrait.LOGGED_IN_PLAY, SeasonTrait.LOGS_JOIN_BY_TIME);
  }

  @Override
  public String title() {
    return "EVE Online";
  }

  @Override
  public List<Table> tables() {
    return FightReport.tables();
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
    return LogFolders.ofThisUser();
  }

  @Override
  public Recognition recognise(InputFile file, FileHead head) {
    return LogHeading.begins(head.text(LogHeading.MOST_BYTES))
        ? Recognition.BY_CONTENT
        : Recognition.NO;
  }

  @Override
  public String quote(String line) {
    return StrippedMarkup.plain(StrippedMarkup.of(line).text());
  }

  @Override
  public List<Job> plan(List<InputFile> entries, EngineContext context) {
    ChatRules rules = new ChatRules(context.settings());
    List<LogScan> scans = context.workers().map(entries, file -> LogScan.of(file, rules));
    scans.forEach(scan -> context.problems().addAll(scan.problems.problems()));
    if (scans.stream().noneMatch(LogScan::isChat)) {
      context
          .settings()
          .get(EveSettings.CHANNEL)
          .ifPresent(
              name ->
                  context
                      .problems()
                      .warning(
                          null,
                          0,
                          "bad-flags",
                          "no log is of the chat "
                              + Problem.quote(name)
                              + " that --channel names"));
    }
    List<ScannedLog> logs =
        withoutCopies(
            scans.stream().flatMap(scan -> scan.logs.stream()).toList(), context.problems());
    nameUnknownListeners(logs, context.problems());
    List<ChatSignal> calls = scans.stream().flatMap(scan -> scan.calls.stream()).toList();
    List<FoundFight> fights = FightFinder.of(logs, calls, rules, context);
    if (entries.stream().anyMatch(file -> file.excerpt() != null)) {
      FightExcerpts.mark(scans, fights, context.settings());
    } else if (logs.isEmpty() && !fights.isEmpty()) {
      context
          .problems()
          .note(
              null,
              0,
              "missing-log",
              "only chat was given, so the matches have no figures; add the pilots' files from Gamelogs");
    }
    return FightJob.jobs(fights);
  }

  /** Sides are inferred anew in each match, so they are not the same teams throughout. */
  @Override
  public @Nullable String career(Report report, Table table, Row row) {
    return table.key().equals("teams") ? null : row.text("id");
  }

  @Override
  public List<PageTopic> pageTopics() {
    return List.of(ShipTotals.TOPIC);
  }

  @Override
  public Summarizer summarizer(Settings settings) {
    return new EveSummarizer(settings);
  }

  /** Keeps the longest copy of each log, in an order that no file's name or folder decides. */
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
            "this is a copy of " + Problem.quote(best.source.name()) + ", and counts once");
      }
    }
    kept.sort(Comparator.comparing(ScannedLog::origin, ScannedLog.Origin.ORDER));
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
                  + Problem.quote(log.listener()));
        }
      }
    }
  }
}
