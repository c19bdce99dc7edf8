package dev.postgame.game.robocup.archive;

import dev.postgame.engine.ProblemLog;
import dev.postgame.game.robocup.archive.Layout.Kind;
import dev.postgame.input.Source;
import dev.postgame.input.Text;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The events and games that a run's entries make up. */
public final class Catalog {
  /** A folder that holds one part of a game, and the location of its event. */
  private record PartFolder(Folder folder, PartName name, String event) {}

  private final TeamNames teams;
  private final ProblemLog problems;
  private final Map<String, Tournament> tournaments = new TreeMap<>();

  public Catalog(List<Source> entries, TeamNames teams, ProblemLog problems) {
    this.teams = teams;
    this.problems = problems;
    Shelves shelves = new Shelves(entries, problems);
    List<Folder> folders = shelves.folders();
    Set<String> events =
        folders.stream()
            .filter(folder -> PartName.parse(folder.name()).exact())
            .map(folder -> Spot.parent(folder.location))
            .collect(Collectors.toSet());
    Map<Boolean, List<Folder>> byKind =
        folders.stream().collect(Collectors.partitioningBy(folder -> isPart(folder, events)));
    List<Folder> eventFolders = byKind.getOrDefault(false, List.of());
    // Well-named folders found the games, so that a mistyped one can join its own.
    byKind.getOrDefault(true, List.of()).stream()
        .map(Catalog::named)
        .sorted(Comparator.comparing(part -> !part.name.exact()))
        .forEach(part -> addPart(part, events));
    tournaments
        .values()
        .forEach(
            tournament ->
                tournament.fixtures.forEach(
                    fixture ->
                        fixture.parts.sort(Comparator.comparing(Part::name, PartName.ORDER))));
    LooseLogs loose = new LooseLogs(teams, tournaments.values());
    for (Folder folder : eventFolders) {
      addLooseRobots(folder);
      loose.add(folder.files(Kind.REFEREE_LOG), tournament(folder));
      new EventFiles(folder, tournament(folder), teams, problems).add();
    }
    shelves
        .looseRobotLogs()
        .forEach(
            log ->
                addAlone(
                    log.stem(),
                    new RobotFiles(log.name(), RobotName.UNKNOWN, log, null, null, List.of()),
                    List.of(log)));
    teams.suggestAliases(problems);
  }

  public List<Tournament> tournaments() {
    return List.copyOf(tournaments.values());
  }

  private static boolean isPart(Folder folder, Set<String> events) {
    boolean holdsGames = events.contains(folder.location);
    boolean holdsRobots =
        folder.robots.keySet().stream()
            .anyMatch(
                robot ->
                    !Spot.parent(robot).equals(folder.location)
                        || (Spot.isRobot(robot) && folder.isBelowRoot()));
    boolean besideGames =
        events.contains(Spot.parent(folder.location))
            && folder.files(Kind.SCHEDULE).isEmpty()
            && folder.files.stream().anyMatch(found -> found.room() != Spot.Room.TOP);
    return Spot.isPart(folder.location) || (!holdsGames && (holdsRobots || besideGames));
  }

  /** Old archives have a folder a game, and in it one a half that is called just that. */
  private static PartFolder named(Folder folder) {
    PartName name = PartName.parse(folder.name());
    String above = Spot.parent(folder.location);
    return name.stem().isEmpty()
        ? new PartFolder(
            folder, PartName.parse(Spot.name(above) + "_" + folder.name()), Spot.parent(above))
        : new PartFolder(folder, name, above);
  }

  private void addPart(PartFolder part, Set<String> events) {
    Folder folder = part.folder;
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
      folder.files.forEach(
          found ->
              problems.note(
                  found.file().name(),
                  0,
                  "passed-over",
                  "passed over: it is not a log of any game that Postgame knows"));
      return;
    }
    name.teams().forEach(spelling -> teams.meet(spelling, folder.shownAs()));
    Tournament tournament = tournament(part.event, true);
    Optional<Fixture> known = name.hasPart() ? tournament.gameOf(name) : Optional.empty();
    Fixture fixture =
        known.orElseGet(() -> tournament.add(name.stem(), name.date(), name.time(), name.teams()));
    if (!name.exact() || !folder.name().startsWith(name.stem())) {
      fixture.problems.warning(
          folder.shownAs(),
          0,
          "bad-name",
          misnamed(fixture.parts.isEmpty() ? name : name.completedBy(fixture.parts.get(0).name()))
              + ". It is read as "
              + Text.quote(name.label())
              + " of this game");
    }
    new PartFiles(folder, name, fixture, tournament).add();
  }

  private static String misnamed(PartName name) {
    // Not through Text.quote, which would cut off the very end that needs correcting.
    return "the name is not date_time_team1_vs_team2_halfN; it should probably be \""
        + name.corrected().replace('"', '\'')
        + "\"";
  }

  /** A robot's folder outside any game is a match of its own. */
  private void addLooseRobots(Folder folder) {
    for (Folder robot : folder.robots.values()) {
      if (robot.hasLogs()) {
        Fixture fixture = addAlone(robot.name(), RobotFiles.of(robot), robot.sources().toList());
        fixture.comments.addAll(Comment.in(robot, null, fixture.problems));
      } else {
        problems.warning(
            robot.shownAs(),
            0,
            "missing-log",
            "the robot's folder has no game.log or sensor.log, and lies in no game's folder");
      }
    }
  }

  private Fixture addAlone(String id, RobotFiles robot, List<Source> sources) {
    Fixture fixture = tournament("", false).add(id, null, null, List.of());
    Part part = new Part(PartName.parse(""), robot.folder());
    part.robots.add(robot);
    fixture.parts.add(part);
    fixture.sources.addAll(sources);
    return fixture;
  }

  private Tournament tournament(Folder folder) {
    boolean event =
        !folder.files(Kind.SCHEDULE).isEmpty()
            || (Layout.isEventLike(folder.location)
                && folder.files.stream()
                    .anyMatch(
                        found -> found.room() != Spot.Room.TOP || found.kind() == Kind.VIDEO));
    return tournament(folder.location, event);
  }

  private Tournament tournament(String location, boolean isEvent) {
    return tournaments.computeIfAbsent(
        location,
        unused ->
            new Tournament(isEvent && !location.isEmpty() ? Spot.name(location) : null, teams));
  }
}
