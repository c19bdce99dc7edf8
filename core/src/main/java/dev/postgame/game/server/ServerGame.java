package dev.postgame.game.server;

import dev.postgame.analysis.shooter.ShooterRules;
import dev.postgame.engine.BuiltInGame;
import dev.postgame.engine.EngineContext;
import dev.postgame.engine.EngineJob;
import dev.postgame.engine.SeasonTrait;
import dev.postgame.game.server.find.FileSequence;
import dev.postgame.game.server.model.ServerSettings;
import dev.postgame.game.server.model.SideNames;
import dev.postgame.game.server.read.LineCursor;
import dev.postgame.game.server.read.LineParser;
import dev.postgame.game.server.read.MatchSplitter;
import dev.postgame.game.server.read.TimestampParser;
import dev.postgame.game.server.read.cs2.Cs2LineParser;
import dev.postgame.game.server.read.tf2.Tf2LineParser;
import dev.postgame.game.server.statistics.CountingRules;
import dev.postgame.game.server.statistics.Cs2CountingRules;
import dev.postgame.game.server.statistics.Tf2CountingRules;
import dev.postgame.input.FileHead;
import dev.postgame.input.GameFolders;
import dev.postgame.input.InputFile;
import dev.postgame.input.TextDecoder;
import dev.postgame.model.Report;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.report.QuotedGame;
import dev.postgame.spi.Game;
import dev.postgame.spi.InputException;
import dev.postgame.spi.Job;
import dev.postgame.spi.Setting;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A game whose server writes Source logs: one job a log, which may hold many matches and run over
 * several files.
 */
public final class ServerGame implements BuiltInGame, QuotedGame {
  private static final Pattern LINE_DATE = Pattern.compile("\\d\\d/\\d\\d/\\d{4} - ");
  private static final String HEADER = "Log file started (file ";
  private static final String GAME = "(game \"";

  /** How much a console may print before the log's first line, in bytes. */
  private static final int LONGEST_START_UP = 512 << 10;

  private static final Set<String> CONSOLE_EXTENSIONS = Set.of("log", "txt", "out");

  private final String id;
  private final String title;
  private final String logsInSteam;
  private final List<String> folders;

  private final List<String> signs;
  private final SideNames sides;
  private final BiFunction<LineCursor, MatchSplitter, LineParser> parser;
  private final Supplier<CountingRules> counting;

  /**
   * The folders are those that a log's header may give as the game's. The signs are texts that its
   * log may have before any player is on a side.
   */
  private ServerGame(
      String id,
      String title,
      String logsInSteam,
      List<String> folders,
      List<String> signs,
      SideNames sides,
      BiFunction<LineCursor, MatchSplitter, LineParser> parser,
      Supplier<CountingRules> counting) {
    this.id = id;
    this.title = title;
    this.logsInSteam = logsInSteam;
    this.folders = folders;
    this.signs = signs;
    this.sides = sides;
    this.parser = parser;
    this.counting = counting;
  }

  public static Game cs2() {
    return new ServerGame(
        "cs2",
        "Counter-Strike 2",
        "Counter-Strike Global Offensive/game/csgo/logs",
        List.of("csgo", "cs2"),
        List.of(
            "Loading map \"de_",
            "\"cash_team_",
            "Starting Freeze period",
            "Game Over: competitive"),
        SideNames.CS2,
        Cs2LineParser::new,
        Cs2CountingRules::new);
  }

  public static Game tf2() {
    return new ServerGame(
        "tf2",
        "Team Fortress 2",
        "Team Fortress 2/tf/logs",
        List.of("tf"),
        List.of(" \"tf_"),
        SideNames.TF2,
        Tf2LineParser::new,
        Tf2CountingRules::new);
  }

  @Override
  public String id() {
    return id;
  }

  @Override
  public Set<SeasonTrait> traits() {
    return sides.equals(SideNames.TF2)
        ? Set.of(
            SeasonTrait.TEAM_IDS_ARE_SIDES,
            SeasonTrait.HALVES_IN_OWN_LOGS,
            SeasonTrait.LOGGED_IN_PLAY)
        : Set.of(SeasonTrait.TEAM_IDS_ARE_SIDES, SeasonTrait.LOGGED_IN_PLAY);
  }

  @Override
  public String title() {
    return title;
  }

  @Override
  public List<Path> usualFolders() {
    return GameFolders.inSteam(logsInSteam);
  }

  @Override
  public List<Table> tables() {
    return counting.get().tables();
  }

  @Override
  public List<Setting<?>> settings() {
    return Stream.concat(ShooterRules.SETTINGS.stream(), Stream.of(ServerSettings.MAP_BOUNDS))
        .toList();
  }

  /**
   * What stands before the date is left out, since a relayed line has the server's secret there.
   */
  @Override
  public @Nullable String quote(String line) {
    Matcher date = LINE_DATE.matcher(line);
    return date.find() ? line.substring(date.start()).strip() : null;
  }

  @Override
  public boolean readsOnce() {
    return true;
  }

  @Override
  public Recognition recognise(InputFile file, FileHead head) {
    String text = head.text();
    if (!hasLogLines(text)
        && head.isFull()
        && file.size() >= 0
        && CONSOLE_EXTENSIONS.contains(file.extension())) {
      text = longHead(file);
    }
    return hasLogLines(text) && isOwn(text) ? Recognition.BY_CONTENT : Recognition.NO;
  }

  private static boolean hasLogLines(String text) {
    return text.contains(" - ") && TimestampParser.beginsLinesOf(text);
  }

  private static String longHead(InputFile file) {
    try (InputStream in = TextDecoder.asUtf8(file.open())) {
      return new String(in.readNBytes(LONGEST_START_UP), StandardCharsets.UTF_8);
    } catch (IOException | InputException e) {
      // Nothing shows that it is a server's, so the fault is for its own game to report.
      return "";
    }
  }

  /** The header names the game; in a log cut from a longer one, the sides do. */
  private boolean isOwn(String text) {

    String header = text.lines().filter(line -> line.contains(HEADER)).findFirst().orElse("");
    int game = header.indexOf(GAME);
    int end = header.indexOf('"', game + GAME.length());
    if (game >= 0 && end >= 0) {
      String path = "/" + header.substring(game + GAME.length(), end).replace('\\', '/');
      return folders.stream().anyMatch(folder -> path.endsWith("/" + folder));
    }

    // The whole text is tried first, since that is quicker where it is the other game's.
    return hasSign(text)
        && text.lines().anyMatch(line -> !line.contains("\" say") && hasSign(line));
  }

  private boolean hasSign(String text) {
    return signs.stream().anyMatch(text::contains)
        || sides.names().stream().anyMatch(side -> namesSide(text, side));
  }

  @Override
  public Scope scope() {
    return Scope.FOLDER;
  }

  @Override
  public List<Job> plan(List<InputFile> files, EngineContext context) {
    CountingRules rules = counting.get();
    return FileSequence.group(files, sides, context.workers()).stream()
        .map(
            log ->
                new Job(
                    List.copyOf(log),
                    (EngineJob) running -> new ServerJob(log, running, sides, rules).read(parser)))
        .toList();
  }

  /**
   * From match to match a team is known by its name. One that is only named after a side is nobody.
   */
  @Override
  public @Nullable String career(Report report, Table table, Row row) {
    if (!table.key().equals("teams")) {
      return row.text("id");
    }
    String name = String.valueOf(row.text("name"));
    return sides.of(name.replace(SideNames.STARTED_AS, "")) == SideNames.NONE ? name : null;
  }

  private static boolean namesSide(String line, String side) {
    return line.contains("><" + side + ">\" ")
        || line.contains(" Team \"" + side + "\" ")
        || line.contains(" to <" + side + ">")
        || line.contains(" joined team \"" + side + "\"");
  }
}
