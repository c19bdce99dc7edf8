package dev.postgame.game.eve;

import static dev.postgame.game.eve.Practice.ALPHA;
import static dev.postgame.game.eve.Practice.ONE;
import static dev.postgame.game.eve.Practice.TWO;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.postgame.Corpus;
import dev.postgame.Postgame;
import dev.postgame.Timeline;
import dev.postgame.model.Event;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every kind of combat line gives the same event in every client language. */
class EveLanguagesTest {
  private static final Path WORDINGS =
      Corpus.project("core/src/test/resources/dev/postgame/game/eve/wordings.txt");
  private static final String MODULE = "Module II";
  private static final String HINTED_MODULE = "<localized hint=\"Module II\">装置 II*";

  private final Path folder;

  EveLanguagesTest(@TempDir Path folder) {
    this.folder = folder;
  }

  @Test
  void readsEachEnglishLine() throws IOException {
    String out = " Example Alpha>Target One ";
    String in = " Target One>Example Alpha ";
    String seen = " Target One>Target Two ";
    assertThat(events("en", Ship.Overview.TAGS_ONLY, MODULE))
        .containsExactly(
            "damage-out: hit" + out + "96 Module II Smashes",
            "damage-in: hit" + in + "96 Module II Smashes",
            "miss-out: miss" + out + "Module II",
            "miss-out-group: miss" + out + "Module II",
            "miss-in: miss" + in + "Module II",
            "miss-in-drone: miss" + in + "Module II",
            "armor-out: heal" + out + "96 Module II armor",
            "armor-in: heal" + in + "96 Module II armor",
            "shield-out: heal" + out + "96 Module II shield",
            "shield-in: heal" + in + "96 Module II shield",
            "hull-out: heal" + out + "96 Module II hull",
            "hull-in: heal" + in + "96 Module II hull",
            "capacitor-out: capacitor" + out + "96 Module II",
            "capacitor-in: capacitor" + in + "96 Module II",
            "armor-out-2: heal" + out + "96 Module II armor",
            "armor-in-2: heal" + in + "96 Module II armor",
            "shield-out-2: heal" + out + "96 Module II shield",
            "shield-in-2: heal" + in + "96 Module II shield",
            "capacitor-out-2: capacitor" + out + "96 Module II",
            "capacitor-in-2: capacitor" + in + "96 Module II",
            "neut-out: neut" + out + "96 Module II",
            "neut-in: neut" + in + "96 Module II",
            "neut-in-2: neut" + in + "96 Module II",
            "nos-out: nos" + out + "96 Module II",
            "nos-in: nos" + in + "96 Module II",
            "scramble-out: scramble" + out,
            "scramble-in: scramble" + in,
            "scramble-seen: scramble" + seen,
            "disrupt-out: disrupt" + out,
            "disrupt-in: disrupt" + in,
            "disrupt-seen: disrupt" + seen,
            "jam-out: jam" + out + "Module II",
            "jam-in: jam" + in + "Module II",
            "burst-out: burst_jam" + out + "Module II",
            "burst-in: burst_jam" + in + "Module II",
            "burst-in-2: burst_jam" + in + "Module II",
            "burst-in-bare: burst_jam" + in);
  }

  @ParameterizedTest
  @ValueSource(strings = {"de", "fr", "es", "ru", "ja", "ko", "zh"})
  void eachLineEqualsItsEnglishTwinUnderEveryOverview(String language) throws IOException {
    for (Ship.Overview overview : Ship.Overview.values()) {
      String module = overview == Ship.Overview.HINTED ? HINTED_MODULE : MODULE;
      assertThat(events(language, overview, module))
          .as(overview.name())
          .containsExactlyElementsOf(events("en", overview, MODULE));
    }
  }

  /** Reads a log with one line of each kind, a second apart. */
  private List<String> events(String language, Ship.Overview overview, String module)
      throws IOException {
    Map<String, String> wordings = wordings(language);
    String title = requireNonNull(wordings.remove("title"));
    String listener = requireNonNull(wordings.remove("listener"));
    List<String> kinds = new ArrayList<>();
    Log log = new Log(ALPHA);
    wordings.forEach(
        (kind, wording) -> {
          log.combat(kinds.size(), line(kind, wording, overview, module));
          kinds.add(kind);
        });
    Path file = folder.resolve("log.txt");
    Files.writeString(file, log.text().replace("Gamelog", title).replace("Listener", listener));
    Timeline timeline = Postgame.create().timelines(file).get(0);
    assertThat(timeline.report().problems().counts())
        .as(timeline.report().problems().toString())
        .doesNotContainKey("not-understood");
    return timeline
        .events()
        .filter(event -> !event.type().equals("spawn"))
        .map(event -> kinds.get((int) (event.t() / 1000)) + ": " + describe(event))
        .toList();
  }

  private static Map<String, String> wordings(String language) throws IOException {
    Map<String, String> wordings = new LinkedHashMap<>();
    Files.readAllLines(WORDINGS).stream()
        .filter(line -> line.startsWith(language + " | "))
        .map(line -> line.split(" \\| ", 3))
        .forEach(cells -> wordings.put(cells[1], cells[2]));
    return wordings;
  }

  private static String line(String kind, String wording, Ship.Overview overview, String module) {
    boolean coloured = wording.matches("[-+]?\\{n}.*");
    return (coloured ? "<color=0x" + colour(kind) + "><b>" : "")
        + wording
            .replace("¦", "<color=0xffffffff><b>")
            .replace("~", "</b><color=0x77ffffff><font size=10>")
            .replace("{n}", "96")
            .replace("{module}", module)
            .replace("{pilot}", ONE.pilot())
            .replace("{hit}", ONE.damageLabel())
            .replace("{label}", overview.label(ONE))
            .replace("{third}", overview.label(TWO));
  }

  private static String colour(String kind) {
    boolean out = kind.contains("-out");
    if (kind.startsWith("damage")) {
      return out ? Log.DAMAGE_OUT : Log.DAMAGE_IN;
    }
    if (kind.startsWith("neut") || kind.startsWith("nos")) {
      return out ? Log.DRAIN_OUT : Log.DRAIN_IN;
    }
    return kind.endsWith("-2") ? Log.DRAIN_OUT : Log.SUPPORT;
  }

  private static String describe(Event event) {
    List<String> facts = new ArrayList<>();
    Stream.ofNullable(event.amount()).forEach(amount -> facts.add("" + amount.intValue()));
    Stream.of("weapon", "quality", "layer")
        .flatMap(key -> Stream.ofNullable(event.attributes().get(key)))
        .forEach(value -> facts.add(value.toString()));
    return event.type()
        + " "
        + event.player()
        + ">"
        + event.target()
        + " "
        + String.join(" ", facts);
  }
}
