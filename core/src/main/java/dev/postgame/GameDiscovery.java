package dev.postgame;

import static java.util.Objects.requireNonNull;

import dev.postgame.correction.CorrectionFinder;
import dev.postgame.engine.BuiltInGame;
import dev.postgame.input.Excerpt;
import dev.postgame.input.FileHead;
import dev.postgame.input.FileWalker;
import dev.postgame.input.InputFile;
import dev.postgame.input.ReadingShortcuts;
import dev.postgame.input.TemporaryCopies;
import dev.postgame.input.UnsupportedFormats;
import dev.postgame.model.Problem;
import dev.postgame.model.Severity;
import dev.postgame.site.page.Addresses;
import dev.postgame.spi.Game;
import dev.postgame.spi.InputException;
import dev.postgame.spi.ProblemLog;
import dev.postgame.story.chance.ChanceModels;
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

  private final @Nullable Game forced;
  private final List<Game> games;
  private final boolean hasModel;
  private final MatchReceiver receiver;
  private final TemporaryCopies copies;
  private final ProblemLog problems;
  private final CorrectionFinder corrections;
  private final Map<Game, List<InputFile>> found = new LinkedHashMap<>();
  private final List<InputFile> strays = new ArrayList<>();

  GameDiscovery(
      RunRequest request,
      MatchReceiver receiver,
      TemporaryCopies copies,
      CorrectionFinder corrections,
      ProblemLog problems) {
    this.corrections = corrections;
    this.forced = request.game;
    this.games = forced == null ? request.registry.games() : List.of(forced);
    this.hasModel = request.values.containsKey(ChanceModels.SETTING.name());
    this.receiver = receiver;
    this.copies = copies;
    this.problems = problems;
    games.forEach(game -> found.put(game, new ArrayList<>()));
  }

  /** Returns each game's files and folders. */
  Map<Game, List<InputFile>> find(List<LogInput> inputs) {
    FileWalker walker =
        new FileWalker(
            copies, this, receiver instanceof Excerpt.Source source ? source.excerpts() : null);
    inputs.forEach(input -> input.walk(walker));
    if (forced != null
        && entriesOf(forced).isEmpty()
        && inputs.stream().allMatch(LogInput::isWhole)) {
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
    if (corrections.takes(entry)) {
      return FileWalker.Step.LEAVE;
    }
    if (entry.fileName().equals(ChanceModels.USUAL_NAME)) {
      return hasModel
          ? FileWalker.Step.LEAVE
          : passOver(entry, "it is a model, and no log; --win-chance uses it");
    }
    if (isEarlierOutput(entry)) {
      return passOver(entry, "it is Postgame's own output");
    }
    for (Game game : games) {
      BuiltInGame.Claim claim =
          game instanceof BuiltInGame builtIn ? builtIn.claim(entry) : BuiltInGame.Claim.NONE;
      if (claim != BuiltInGame.Claim.NONE) {
        entriesOf(game).add(entry);
        return entry.isFolder() && claim == BuiltInGame.Claim.MINE
            ? FileWalker.Step.OPEN
            : FileWalker.Step.LEAVE;
      }
    }
    String known = entry.isFolder() ? null : ReadingShortcuts.of(receiver).gameOf(entry);
    for (Game game : games) {
      if (game.id().equals(known)) {
        entriesOf(game).add(entry);
        return FileWalker.Step.LEAVE;
      }
    }
    return FileWalker.Step.OPEN;
  }

  @Override
  public void file(InputFile file, FileHead head) throws IOException {
    String unsupported = UnsupportedFormats.describe(head);
    if (unsupported != null) {
      reportUnsupported(file, unsupported);
      return;
    }
    Game game = forced != null && file.isNamed() ? forced : recognise(file.withHead(head));
    if (game == null) {
      strays.add(file);
    } else {
      entriesOf(game)
          .add(
              game instanceof BuiltInGame builtIn && builtIn.readsOnce()
                  ? file
                  : copies.rereadable(file));
    }
  }

  /** Returns the first game that knows the content, or else the first that knows the name. */
  private @Nullable Game recognise(InputFile file) throws IOException {
    Game byName = null;
    for (Game game : games) {
      try {
        Game.Recognition answer = game.recognise(file);
        if (answer == Game.Recognition.BY_CONTENT) {
          return game;
        }
        byName = byName == null && answer == Game.Recognition.BY_NAME ? game : byName;
      } catch (InputException e) {
        problems.add(e.problem(file.name(), 0));
      }
    }
    return byName;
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
        && (Files.isDirectory(folder.resolve(Addresses.RECORDS_NAME))
            || (Files.isRegularFile(folder.resolve("match.json"))
                && Files.isRegularFile(folder.resolve("report.html"))));
  }

  private FileWalker.Step passOver(InputFile entry, String reason) {
    problems.note(entry.name(), 0, "passed-over", "passed over: " + reason);
    return FileWalker.Step.LEAVE;
  }

  private void reportStray(InputFile file) {
    String unsupported = UnsupportedFormats.describeByName(file);
    String unknown =
        forced == null ? UnsupportedFormats.UNKNOWN : "it is not a log of " + forced.title();
    String reason = file.size() == 0 ? "it is empty" : unknown;
    if (unsupported != null) {
      reportUnsupported(file, unsupported);
    } else if (file.isNamed()) {
      String advice =
          file.extension().equals("duckdb")
              ? "; a library is given as --db FILE"
              : "; --game says which to read it as" + UnsupportedFormats.MAPPING_HINT;
      problems.error(file.name(), 0, "unrecognised", reason + (file.size() == 0 ? "" : advice));
    } else {
      boolean mayBeMeant = file.size() != 0 && found.values().stream().allMatch(List::isEmpty);
      passOver(file, reason + (mayBeMeant ? UnsupportedFormats.MAPPING_HINT : ""));
    }
  }

  private void reportUnsupported(InputFile file, String what) {
    Severity severity = file.isNamed() ? Severity.ERROR : Severity.NOTE;
    problems.add(new Problem(file.name(), null, severity, "unsupported", "this is " + what));
  }
}
