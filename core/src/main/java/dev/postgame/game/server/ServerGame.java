package dev.postgame.game.server;

import dev.postgame.analysis.shooter.ShooterRules;
import dev.postgame.engine.Game;
import dev.postgame.engine.Job;
import dev.postgame.engine.Plan;
import dev.postgame.engine.Search;
import dev.postgame.engine.Setting;
import dev.postgame.engine.Summarizer;
import dev.postgame.game.server.assemble.MapBounds;
import dev.postgame.game.server.assemble.TeamInference;
import dev.postgame.game.server.model.SideNames;
import dev.postgame.game.server.read.ServerLogReader;
import dev.postgame.game.server.read.TimestampParser;
import dev.postgame.game.server.statistics.CountingRules;
import dev.postgame.game.server.statistics.Cs2CountingRules;
import dev.postgame.game.server.statistics.Tf2CountingRules;
import dev.postgame.input.FileHead;
import dev.postgame.input.InputFile;
import dev.postgame.model.Report;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A game whose server writes Source logs: one job a file, which may hold many matches. */
public final class ServerGame implements Game {
  private static final String HEADER = "Log file started (file ";
  private static final String GAME = "(game \"";

  private final String id;
  private final String title;
  private final List<String> folders;
  private final Supplier<CountingRules> rulebook;

  /** The folders are those that a log's header may give as the game's. */
  private ServerGame(
      String id, String title, List<String> folders, Supplier<CountingRules> rulebook) {
    this.id = id;
    this.title = title;
    this.folders = folders;
    this.rulebook = rulebook;
  }

  public static Game cs2() {
    return new ServerGame("cs2", "Counter-Strike 2", List.of("csgo", "cs2"), Cs2CountingRules::new);
  }

  public static Game tf2() {
    return new ServerGame("tf2", "Team Fortress 2", List.of("tf"), Tf2CountingRules::new);
  }

  @Override
  public String id() {
    return id;
  }

  @Override
  public String title() {
    return title;
  }

  @Override
  public List<Setting<?>> settings() {
    return Stream.concat(ShooterRules.SETTINGS.stream(), Stream.of(MapBounds.SETTING)).toList();
  }

  @Override
  public boolean readsOnce() {
    return true;
  }

  /** The header names the game; in a log cut from a longer one, the sides do. */
  @Override
  public boolean recognises(InputFile file, FileHead head) {
    String text = head.text();
    if (!text.contains(" - ") || !TimestampParser.AT_LINE_START.matcher(text).find()) {
      return false;
    }
    String header = text.lines().filter(line -> line.contains(HEADER)).findFirst().orElse("");
    int game = header.indexOf(GAME);
    int end = header.indexOf('"', game + GAME.length());
    if (game >= 0 && end >= 0) {
      String path = "/" + header.substring(game + GAME.length(), end).replace('\\', '/');
      return folders.stream().anyMatch(folder -> path.endsWith("/" + folder));
    }
    List<String> sides = rulebook.get().sides().names();
    return text.lines()
        .filter(line -> !line.contains("\" say"))
        .anyMatch(line -> sides.stream().anyMatch(side -> namesSide(line, side)));
  }

  @Override
  public Plan plan(List<InputFile> files, Search search) {
    CountingRules rules = rulebook.get();
    List<Job> jobs =
        files.stream()
            .filter(file -> !file.isFolder())
            .map(
                file ->
                    new Job(
                        List.of(file), context -> new ServerLogReader(file, context, rules).read()))
            .toList();
    return new Plan(jobs, new ByName(rules.sides()));
  }

  private static boolean namesSide(String line, String side) {
    return line.contains("><" + side + ">\" ")
        || line.contains(" to <" + side + ">")
        || line.contains(" joined team \"" + side + "\"");
  }

  /**
   * From match to match a team is known by its name. One that is only named after a side is nobody.
   */
  private record ByName(SideNames sides) implements Summarizer {
    @Override
    public @Nullable String key(Report report, Table table, Row row) {
      if (!table.key().equals("teams")) {
        return row.text("id");
      }
      String name = String.valueOf(row.text("name"));
      return sides.of(name.replace(TeamInference.STARTED_AS, "")) == SideNames.NONE ? name : null;
    }
  }
}
