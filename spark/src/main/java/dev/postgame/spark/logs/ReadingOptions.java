package dev.postgame.spark.logs;

import dev.postgame.Postgame;
import dev.postgame.engine.TeamAliases;
import dev.postgame.mapping.Mappings;
import dev.postgame.spark.store.TemporaryFolder;
import dev.postgame.spi.Game.Scope;
import dev.postgame.story.chance.ChanceModels;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How logs are to be read, in a form that can be sent to executors.
 *
 * @param settings as {@link Postgame#settingValues} gives them
 * @param widest the user's word that no match reaches further
 */
public record ReadingOptions(
    @Nullable String game,
    Map<String, String> settings,
    List<Mappings.Written> mappings,
    Scope widest)
    implements Serializable {
  public ReadingOptions withMappings(List<Mappings.Written> others) {
    return new ReadingOptions(game, settings, others, widest);
  }

  /** Returns an analyzer, which also knows the games in the job's jars. */
  public Postgame postgame() throws IOException {
    Postgame postgame = Mappings.of(mappings).applyTo(Postgame.create().withThreads(1));
    for (Map.Entry<String, String> setting : settings.entrySet()) {
      postgame = with(postgame, setting.getKey(), setting.getValue());
    }
    return game == null ? postgame : postgame.withGame(game);
  }

  /** Describes all that a file's results depend on, beside the file. */
  public String flags() throws IOException {
    return postgame() + " " + widest;
  }

  private static Postgame with(Postgame postgame, String name, String value) throws IOException {
    if (!name.equals(ChanceModels.SETTING.name()) && !name.equals(TeamAliases.SETTING.name())) {
      return postgame.withSetting(name, value);
    }
    // These are set by a file's name, and given back as its content.
    try (TemporaryFolder folder = TemporaryFolder.create()) {
      Path file = Files.writeString(folder.path().resolve(name), value);
      return postgame.withSetting(name, file.toString());
    }
  }
}
