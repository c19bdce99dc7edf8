package dev.postgame.game.robocup.find;

import dev.postgame.game.robocup.find.ArchiveLayout.Kind;
import dev.postgame.game.robocup.model.archive.PartName;
import dev.postgame.game.robocup.model.archive.RobotFiles;
import dev.postgame.game.robocup.model.archive.RobotFolderName;
import dev.postgame.game.robocup.model.archive.Tournament;
import dev.postgame.game.robocup.read.TeamNames;
import dev.postgame.input.InputFile;
import dev.postgame.model.Problem;
import dev.postgame.spi.ProblemLog;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The events and games that a run's entries make up. */
public final class ArchiveCatalog {
  /** A folder that holds one part of a game, and the location of its event. */
  private record PartFolder(ArchiveFolder folder, PartName name, String event) {}

  private final TeamNames teams;
  private final ProblemLog problems;
  private final Map<String, FoundTournament> tournaments = new TreeMap<>();

  public ArchiveCatalog(List<InputFile> entries, TeamNames teams, ProblemLog problems) {
    this.teams = teams;
    this.problems = problems;
    FolderIndex index = new FolderIndex(entries, problems);
    List<ArchiveFolder> folders = index.folders();
    Set<String> events =
        folders.stream()
            .filter(folder -> PartName.parse(folder.name()).exact())
            .map(folder -> ArchivePath.parent(folder.location))
            .collect(Collectors.toSet());
    Map<Boolean, List<ArchiveFolder>> byKind =
        folders.stream().collect(Collectors.partitioningBy(folder -> isPart(folder, events)));
    List<ArchiveFolder> eventFolders = byKind.getOrDefault(false, List.of());
    // Well-named folders found the games, so that a mistyped one can join its own.
    byKind.getOrDefault(true, List.of()).stream()
        .map(ArchiveCatalog::named)
        .sorted(Comparator.comparing(part -> !part.name.exact()))
        .forEach(part -> addPart(part, events));
    tournaments
        .values()
        .forEach(
            tournament ->
                tournament.fixtures.forEach(
                    fixture ->
                        fixture.parts.sort(Comparator.comparing(FoundPart::name, PartName.ORDER))));
    LooseLogMatcher loose = new LooseLogMatcher(teams, tournaments.values());
    for (ArchiveFolder folder : eventFolders) {
      addLooseRobots(folder);
      loose.add(folder.files(Kind.REFEREE_LOG), tournament(folder));
      new EventFiles(folder, tournament(folder), teams, problems).add();
    }
    index
        .looseRobotLogs()
        .forEach(
            log ->
                addAlone(
                    log.stem(),
                    new RobotFiles(log.name(), RobotFolderName.UNKNOWN, log, null, null, List.of()),
                    List.of(log)));
    teams.suggestAliases(problems);
  }

  public List<Tournament> tournaments() {
    return tournaments.values().stream().map(FoundTournament::build).toList();
  }

  private static boolean isPart(ArchiveFolder folder, Set<String> events) {
    boolean holdsGames = events.contains(folder.location);
    boolean holdsRobots =
        folder.robots.keySet().stream()
            .anyMatch(
                robot ->
                    !ArchivePath.parent(robot).equals(folder.location)
                        || (ArchivePath.isRobot(robot) && folder.isBelowRoot()));
    boolean besideGames =
        events.contains(ArchivePath.parent(folder.location))
            && folder.files(Kind.SCHEDULE).isEmpty()
            && folder.files.stream().anyMatch(found -> found.section() != ArchivePath.Section.TOP);
    return ArchivePath.isPart(folder.location) || (!holdsGames && (holdsRobots || besideGames));
  }

  /** Old archives have a folder a game, and in it one a half that is called just that. */
  private static PartFolder named(ArchiveFolder folder) {
    PartName name = PartName.parse(folder.name());
    String above = ArchivePath.parent(folder.location);
    return name.stem().isEmpty()
        ? new PartFolder(
            folder,
            PartName.parse(ArchivePath.name(above) + "_" + folder.name()),
            ArchivePath.parent(above))
        : new PartFolder(folder, name, above);
  }

  private void addPart(PartFolder part, Set<String> events) {
    ArchiveFolder folder = part.folder;
    PartName name = part.name;
    if (!name.hasPart() && !folder.hasLogs() && folder.files.isEmpty()) {
      // With nothing of ours in it or beside it, the folder is some other game's.
      if (events.contains(part.event) || !folder.robots.isEmpty()) {
        problems.warning(
            folder.shownAs(),
            0,
            "bad-name",
            misnamed(name) + ". It holds no log, so it is not counted as a game");
      }
      return;
    }
    if (!name.hasPart() && !folder.hasLogs() && !events.contains(part.event)) {
      folder.files.forEach(found -> found.passOver(problems));
      return;
    }
    name.teams().forEach(spelling -> teams.meet(spelling, folder.shownAs()));
    FoundTournament tournament = tournament(part.event, true);
    Optional<FoundFixture> known = name.hasPart() ? tournament.gameOf(name) : Optional.empty();
    FoundFixture fixture =
        known.orElseGet(() -> tournament.add(name.stem(), name.date(), name.time(), name.teams()));
    if (!name.exact() || !folder.name().startsWith(name.stem())) {
      fixture.problems.warning(
          folder.shownAs(),
          0,
          "bad-name",
          misnamed(fixture.parts.isEmpty() ? name : name.completedBy(fixture.parts.get(0).name()))
              + ". It is read as "
              + Problem.quote(name.label())
              + " of this game");
    }
    new PartFiles(folder, name, fixture, tournament).add();
  }

  private static String misnamed(PartName name) {
    // Not through Problem.quote, which would cut off the very end that needs correcting.
    return "the name is not date_time_team1_vs_team2_halfN; it should probably be \""
        + name.corrected().replace('"', '\'')
        + "\"";
  }

  /** A robot's folder outside any game is a match of its own. */
  private void addLooseRobots(ArchiveFolder folder) {
    for (ArchiveFolder robot : folder.robots.values()) {
      if (robot.hasLogs()) {
        FoundFixture fixture = addAlone(robot.name(), robot.robotFiles(), robot.sources().toList());
        fixture.comments.addAll(CommentReader.in(robot, null, fixture.problems));
      } else {
        problems.warning(
            robot.shownAs(),
            0,
            "missing-log",
            "the robot's folder has no game.log or sensor.log, and lies in no game's folder");
      }
    }
  }

  private FoundFixture addAlone(String id, RobotFiles robot, List<InputFile> sources) {
    FoundFixture fixture = tournament("", false).add(id, null, null, List.of());
    FoundPart part = new FoundPart(PartName.parse(""), robot.folder());
    part.robots.add(robot);
    fixture.parts.add(part);
    fixture.sources.addAll(sources);
    return fixture;
  }

  private FoundTournament tournament(ArchiveFolder folder) {
    boolean event =
        !folder.files(Kind.SCHEDULE).isEmpty()
            || (ArchiveLayout.isEventLike(folder.location)
                && folder.files.stream()
                    .anyMatch(
                        found ->
                            found.section() != ArchivePath.Section.TOP
                                || found.kind() == Kind.VIDEO));
    return tournament(folder.location, event);
  }

  private FoundTournament tournament(String location, boolean isEvent) {
    return tournaments.computeIfAbsent(
        location,
        unused ->
            new FoundTournament(
                isEvent && !location.isEmpty() ? ArchivePath.name(location) : null, teams));
  }
}
