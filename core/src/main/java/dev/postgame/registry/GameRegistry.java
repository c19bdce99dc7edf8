package dev.postgame.registry;

import static java.util.Objects.requireNonNullElse;

import dev.postgame.analysis.HeatmapRecorder;
import dev.postgame.engine.BuiltInGame;
import dev.postgame.engine.TeamAliases;
import dev.postgame.game.eve.EveGame;
import dev.postgame.game.homeworld.HomeworldGame;
import dev.postgame.game.replay.ReplayGame;
import dev.postgame.game.robocup.RoboCupGame;
import dev.postgame.game.server.ServerGame;
import dev.postgame.input.IoFailures;
import dev.postgame.model.Problem;
import dev.postgame.model.Severity;
import dev.postgame.spi.Game;
import dev.postgame.spi.Setting;
import dev.postgame.story.chance.ChanceModels;
import dev.postgame.writer.BrokenRuleException;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The games that a run knows.
 *
 * @param games in the order in which they are asked about a file, and in which their matches are
 *     reported
 * @param settings the flags of the heatmaps and of every game, by name
 * @param refusals an error for each plug-in that was found and could not be taken
 */
public record GameRegistry(
    List<Game> games, Map<String, Setting<?>> settings, List<Problem> refusals) {
  public static final List<Game> BUILT_IN =
      List.of(
          new ReplayGame(),
          new EveGame(),
          new HomeworldGame(),
          ServerGame.cs2(),
          ServerGame.tf2(),
          new RoboCupGame());

  public static GameRegistry onClassPath() {
    Map<String, Setting<?>> settings = new LinkedHashMap<>();
    addAll(settings, List.of(TeamAliases.SETTING, ChanceModels.SETTING));
    addAll(settings, HeatmapRecorder.SETTINGS);
    BUILT_IN.forEach(game -> addAll(settings, game.settings()));
    return new GameRegistry(BUILT_IN, settings, List.of())
        .withFound(null, ServiceLoader.load(Game.class), type -> true);
  }

  /** Each jar has a class loader of its own, so that their libraries cannot clash. */
  public GameRegistry withPlugins(Path folder) {
    if (!Files.isDirectory(folder)) {
      return this;
    }
    GameRegistry registry = this;
    try (Stream<Path> files = Files.list(folder)) {
      for (Path jar :
          files
              .filter(file -> file.toString().toLowerCase(Locale.ROOT).endsWith(".jar"))
              .sorted()
              .toList()) {
        registry = registry.withJar(jar);
      }
    } catch (IOException e) {
      return registry.refusing(folder.toString(), IoFailures.reason(e));
    }
    return registry;
  }

  /** Throws {@link IllegalArgumentException} if the game breaks a rule. */
  public GameRegistry with(Game outsider) {
    Game game = outsider instanceof BuiltInGame ? outsider : checked(outsider);
    if (games.stream().anyMatch(known -> known.id().equals(game.id()))) {
      throw new IllegalArgumentException("there already is a game with the id " + game.id());
    }
    Map<String, Setting<?>> allSettings = new LinkedHashMap<>(settings);
    addAll(allSettings, game.settings());
    List<Game> all = new ArrayList<>(games);
    all.add(game);
    all.subList(BUILT_IN.size(), all.size()).sort(Comparator.comparing(Game::id));
    return new GameRegistry(List.copyOf(all), allSettings, refusals);
  }

  public Game byId(String id) {
    return games.stream()
        .filter(game -> game.id().equalsIgnoreCase(id))
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    Problem.quote(id)
                        + " is not one of the games: "
                        + games.stream().map(Game::id).collect(Collectors.joining(", "))));
  }

  private static Game checked(Game outsider) {
    try {
      return new PluginGame(outsider);
    } catch (BrokenRuleException e) {
      throw e;
    } catch (Throwable e) {
      throw new IllegalArgumentException(PluginGame.describe(e), e);
    }
  }

  private GameRegistry withJar(Path jar) throws IOException {
    ClassLoader loader =
        new URLClassLoader(new URL[] {jar.toUri().toURL()}, Game.class.getClassLoader());
    GameRegistry more =
        withFound(
            jar.toString(),
            ServiceLoader.load(Game.class, loader),
            type -> loader.equals(type.getClassLoader()));
    return more.games.size() > games.size() || more.refusals.size() > refusals.size()
        ? more
        : refusing(
            jar.toString(),
            "it has no new game; a plug-in names its games in META-INF/services/"
                + Game.class.getName());
  }

  private GameRegistry withFound(
      @Nullable String jar, ServiceLoader<Game> found, Predicate<Class<?>> isNew) {
    GameRegistry registry = this;
    Iterator<ServiceLoader.Provider<Game>> providers = found.stream().iterator();
    // A loader goes on after a class that it cannot load, but may repeat other failures for ever.
    Set<String> failures = new HashSet<>();
    while (true) {
      try {
        if (!providers.hasNext()) {
          return registry;
        }
        ServiceLoader.Provider<Game> provider = providers.next();
        registry = isNew.test(provider.type()) ? registry.withProvided(jar, provider) : registry;
      } catch (RuntimeException | ServiceConfigurationError | LinkageError e) {
        String reason = e.toString();
        if (!failures.add(reason)) {
          return registry;
        }
        // A jar's loader also meets what is wrong on the class path.
        boolean known =
            refusals.stream().anyMatch(old -> old.file() == null && old.message().endsWith(reason));
        registry = known ? registry : registry.refusing(jar, reason);
      }
    }
  }

  private GameRegistry withProvided(@Nullable String jar, ServiceLoader.Provider<Game> provider) {
    try {
      return with(provider.get());
    } catch (IllegalArgumentException e) {
      return refusing(jar, provider.type().getName() + ": " + e.getMessage());
    } catch (ServiceConfigurationError e) {
      return refusing(
          jar,
          provider.type().getName()
              + ": "
              + PluginGame.describe(requireNonNullElse(e.getCause(), e)));
    }
  }

  private GameRegistry refusing(@Nullable String jar, String reason) {
    Problem refusal =
        new Problem(jar, null, Severity.ERROR, "bad-plugin", "a plug-in was not loaded: " + reason);
    return new GameRegistry(
        games, settings, Stream.concat(refusals.stream(), Stream.of(refusal)).toList());
  }

  private static void addAll(Map<String, Setting<?>> known, List<Setting<?>> settings) {
    for (Setting<?> setting : settings) {
      Setting<?> other = known.putIfAbsent(setting.name(), setting);
      if (other != null
          && !(other.parser().equals(setting.parser())
              && other.description().equals(setting.description()))) {
        throw new IllegalArgumentException(
            "there already is another setting called " + setting.name());
      }
    }
  }
}
