package dev.postgame.mapping.model;

import dev.postgame.model.Arena;
import dev.postgame.spi.LogFile;
import dev.postgame.yaml.YamlText;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that a mapping file says; docs/mappings.md describes it.
 *
 * @param digest differs whenever the text does
 * @param sources in the order in which they can be made
 * @param namesFiles whether the top has {@code files}
 * @param replayRules a replay header's {@code rules}
 */
public record Mapping(
    YamlText game,
    String title,
    String digest,
    List<SourceDefinition> sources,
    boolean namesFiles,
    @Nullable YamlText fileMatch,
    @Nullable YamlText type,
    Clock clock,
    List<EventRule> rules,
    Details details,
    Bounds bounds,
    @Nullable Roster players,
    @Nullable Roster teams,
    List<String> nobody,
    Map<String, Double> replayRules,
    List<Statistic> statistics) {
  public static final String MISTAKE = "bad-mapping";

  /** How a time is read. */
  public record Clock(double msPerUnit, @Nullable YamlText format, boolean startsAtFirstEvent) {}

  /**
   * What is said of a whole match.
   *
   * @param values {@code match}, and any of {@code map}, {@code started_at} and {@code winner}
   */
  public record Details(String from, Map<String, YamlText> values, List<YamlText> tags) {}

  /** The extents of the maps, where they are stated. */
  public record Bounds(@Nullable Arena usual, Map<String, Arena> byMap, boolean yUp) {
    public Optional<Arena> of(@Nullable String map) {
      return Optional.ofNullable(map == null ? usual : byMap.getOrDefault(map, usual));
    }
  }

  /** A list of players or of teams. One with no {@code match} holds for all matches. */
  public record Roster(String from, @Nullable YamlText rows, Map<String, YamlText> values) {}

  /** Returns whether matches have their ids from the rows, and not from the names of files. */
  public boolean readsMatchIds() {
    YamlText match = details.values().get("match");
    return match != null && !match.text().equals("_match");
  }

  /** Returns every value and query that is worked out from rows. */
  public Stream<YamlText> values() {
    return Stream.of(
            Stream.ofNullable(type),
            sources.stream().flatMap(source -> Stream.ofNullable(source.query())),
            rules.stream().flatMap(EventRule::allValues),
            details.values().values().stream(),
            details.tags().stream(),
            Stream.of(players, teams)
                .filter(Objects::nonNull)
                .flatMap(roster -> roster.values().values().stream()))
        .flatMap(Function.identity());
  }

  /** Returns whether the file's name is one that a source asks for. */
  public boolean takes(LogFile file) {
    boolean readsMain = namesFiles || rules.stream().anyMatch(rule -> rule.from() == null);
    return sources.stream()
        .anyMatch(
            source ->
                (readsMain || !source.name().equals(SourceDefinition.MAIN)) && source.takes(file));
  }

  /**
   * Reads a mapping.
   *
   * @throws InputException at its first mistake
   */
  public static Mapping parse(String yaml, String file) {
    return new MappingParser(yaml, file).mapping();
  }
}
