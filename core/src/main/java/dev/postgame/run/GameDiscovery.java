package dev.postgame.run;

import static java.util.Objects.requireNonNull;

import dev.postgame.engine.Game;
import dev.postgame.engine.ProblemLog;
import dev.postgame.input.FileHead;
import dev.postgame.input.FileWalker;
import dev.postgame.input.InputFile;
import dev.postgame.input.TemporaryCopies;
import dev.postgame.model.Problem;
import dev.postgame.model.Severity;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Sorts what a walk meets by game, and says what it passed over. */
final class GameDiscovery implements FileWalker.Visitor {
  private static final Set<String> SYSTEM_NAMES =
      Set.of("__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini", ".git", ".svn");

  private static final Map<String, String> UNSUPPORTED =
      Map.of(
          "dem", "a demo recording, which Postgame cannot read; give it the server's log instead",
          "7z", "a 7-Zip archive, which Postgame cannot open; unpack it first",
          "rar", "a RAR archive, which Postgame cannot open; unpack it first",
          "tar", "a tar archive, which Postgame cannot open; unpack it first",
          "tgz", "a tar archive, which Postgame cannot open; unpack it first",
          "xlsx", "a workbook, which Postgame cannot read; save it as CSV",
          "xls", "a workbook, which Postgame cannot read; save it as CSV",
          "ods", "a workbook, which Postgame cannot read; save it as CSV");

  private final @Nullable Game forced;
  private final List<Game> games;
  private final MatchReceiver sink;
  private final TemporaryCopies spool;
  private final ProblemLog problems;
  private final Map<Game, List<InputFile>> found = new LinkedHashMap<>();
  private final List<InputFile> strays = new ArrayList<>();

  GameDiscovery(
      @Nullable Game forced, MatchReceiver sink, TemporaryCopies spool, ProblemLog problems) {
    this.forced = forced;
    this.games = forced == null ? Games.ALL : List.of(forced);
    this.sink = sink;
    this.spool = spool;
    this.problems = problems;
    games.forEach(game -> found.put(game, new ArrayList<>()));
  }

  /** Returns each game's files and folders. */
  Map<Game, List<InputFile>> find(List<Input> inputs) {
    FileWalker walker = new FileWalker(spool, this);
    inputs.forEach(input -> input.walk(walker));
    if (forced != null && entriesOf(forced).isEmpty()) {
      entriesOf(forced).addAll(strays);
    } else {
      strays.forEach(this::reportStray);
    }
    found.values().removeIf(List::isEmpty);
    return found;
  }

  @Override
  public FileWalker.Step meet(InputFile entry) {
    if (!entry.isNamed()
        && (SYSTEM_NAMES.contains(entry.fileName()) || entry.fileName().startsWith("._"))) {
      return passOver(entry, "it belongs to the operating system or to version control");
    }
    if (isEarlierOutput(entry)) {
      return passOver(entry, "it is Postgame's own output");
    }
    for (Game game : games) {
      Game.Claim claim = game.claim(entry);
      if (claim != Game.Claim.NONE) {
        entriesOf(game).add(entry);
        return entry.isFolder() && claim == Game.Claim.MINE
            ? FileWalker.Step.OPEN
            : FileWalker.Step.LEAVE;
      }
    }
    Game known = entry.isFolder() ? null : sink.gameOf(entry);
    if (known == null || !games.contains(known)) {
      return FileWalker.Step.OPEN;
    }
    entriesOf(known).add(entry);
    return FileWalker.Step.LEAVE;
  }

  @Override
  public void file(InputFile file, FileHead head) throws IOException {
    for (Game game : games) {
      if ((forced != null && file.isNamed()) || game.recognises(file, head)) {
        entriesOf(game).add(game.readsOnce() ? file : spool.rereadable(file));
        return;
      }
    }
    strays.add(file);
  }

  @Override
  public void problem(Problem problem) {
    problems.add(problem);
  }

  private List<InputFile> entriesOf(Game game) {
    return requireNonNull(found.get(game));
  }

  private static boolean isEarlierOutput(InputFile entry) {
    Path folder = entry.path();
    return entry.isFolder()
        && folder != null
        && Files.isRegularFile(folder.resolve("match.json"))
        && Files.isRegularFile(folder.resolve("report.html"));
  }

  private FileWalker.Step passOver(InputFile entry, String reason) {
    problems.note(entry.name(), 0, "passed-over", "passed over: " + reason);
    return FileWalker.Step.LEAVE;
  }

  private void reportStray(InputFile file) {
    String unsupported = UNSUPPORTED.get(file.extension());
    String unknown =
        forced == null
            ? "it is not a log of any game that Postgame knows"
            : "it is not a log of " + forced.title();
    String reason = file.size() == 0 ? "it is empty" : unknown;
    if (unsupported != null) {
      problems.add(
          new Problem(
              file.name(),
              null,
              file.isNamed() ? Severity.ERROR : Severity.NOTE,
              "unsupported",
              "this is " + unsupported));
    } else if (file.isNamed()) {
      problems.error(
          file.name(),
          0,
          "unrecognised",
          reason + (file.size() == 0 ? "" : "; --game says which to read it as"));
    } else {
      passOver(file, reason);
    }
  }
}
