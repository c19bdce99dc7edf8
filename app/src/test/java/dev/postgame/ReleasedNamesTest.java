package dev.postgame;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.postgame.cli.Main;
import dev.postgame.cli.terminal.Terminal;
import dev.postgame.serve.TestApp;
import dev.postgame.spi.Game;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/**
 * Holds the names that programs depend on to their listings in {@code released/}. A line may be
 * added, with {@code -Dpostgame.addReleased}, and never taken out.
 */
class ReleasedNamesTest {
  @RegisterExtension static final TestApp APP = new TestApp();

  private static final List<String> GAMES =
      Postgame.create().games().stream().map(Game::id).toList();

  private static void check(String listing, Collection<String> current) throws IOException {
    Path file = Corpus.project("released/" + listing);
    SortedSet<String> released = new TreeSet<>(Files.readAllLines(file));
    if (Boolean.getBoolean("postgame.addReleased")) {
      released.addAll(current);
      Files.writeString(file, String.join("\n", released) + "\n");
    }
    assertThat(released.stream().filter(name -> !current.contains(name)))
        .as("released names that are gone")
        .isEmpty();
    assertThat(current.stream().filter(name -> !released.contains(name)))
        .as("new names; -Dpostgame.addReleased lists them, for good")
        .isEmpty();
  }

  @Test
  void theCommandsAndFlags() throws IOException {
    Terminal nowhere =
        Terminal.of(
            InputStream.nullInputStream(),
            OutputStream.nullOutputStream(),
            OutputStream.nullOutputStream());
    Set<String> names = new TreeSet<>();
    Main.commandLine(nowhere)
        .getSubcommands()
        .forEach(
            (name, command) ->
                command
                    .getCommandSpec()
                    .options()
                    .forEach(
                        option -> {
                          String owner =
                              Postgame.create().settings().stream()
                                      .anyMatch(
                                          setting ->
                                              option.longestName().equals("--" + setting.name()))
                                  ? "(reading)"
                                  : name;
                          Stream.of(option.names())
                              .forEach(
                                  flag ->
                                      names.add(
                                          owner
                                              + " "
                                              + flag
                                              + (option.arity().max() > 0 ? " VALUE" : "")));
                        }));
    GAMES.forEach(id -> names.add("(reading) --game " + id));
    check("flags.txt", names);
  }

  @Test
  void theJsonKeys() throws IOException {
    Set<String> names = new TreeSet<>();
    Path examples = Corpus.project("examples");
    JsonNode result = Cli.ok("analyze", examples, "--json", "--summary").json();
    Set<String> games = new HashSet<>();
    for (JsonNode match : result.get("matches")) {
      games.add(match.get("game").asText());
      keys("match " + match.get("game").asText() + " ", match, names);
    }
    assertThat(games).as("games with an example").containsAll(GAMES);
    ((ObjectNode) result).putArray("matches");
    keys("result ", result, names);
    keys("state ", Cli.ok("state", Cli.example(), "--at", "1m", "--json").json(), names);
    new ObjectMapper()
        .readerFor(JsonNode.class)
        .<JsonNode>readValues(Cli.ok("events", Cli.example(), "--json").out())
        .forEachRemaining(event -> keys("events ", event, names));
    Path builds = examples.resolve("builds");
    keys("standings ", Cli.ok("standings", builds.resolve("1.0"), "--json").json(), names);
    keys("compare ", Cli.ok("compare", builds, "--by", "build", "--json").json(), names);
    byte[] log = Files.readAllBytes(examples.resolve("server/tf2.log"));
    keys("/api/import ", APP.post("/api/import?name=tf2.log", log).ok(), names);
    keys("/api/matches ", APP.get("/api/matches").ok(), names);
    check("json-keys.txt", names);
  }

  @Test
  void theLibrarysTablesAndColumns(@TempDir Path folder) throws IOException {
    Path db = folder.resolve("library.duckdb");
    Cli.ok("import", Corpus.project("examples"), "--db", db);
    check(
        "library.txt",
        Cli.ok(
                "query",
                "SELECT table_name || '.' || column_name || ' ' || data_type FROM duckdb_columns() WHERE NOT internal AND table_name <> 'readings' AND NOT starts_with(table_name, 'postgame_')",
                "--db",
                db,
                "--format",
                "csv")
            .out()
            .lines()
            .skip(1)
            .toList());
  }

  private static void keys(String path, JsonNode node, Set<String> names) {
    if (node.isArray()) {
      node.forEach(item -> keys(path, item, names));
    } else if (!path.matches(".*(_counts|details\\.\\w+)\\.")) {
      // The keys within those are data.
      node.properties()
          .forEach(
              field -> {
                names.add(path + field.getKey());
                keys(path + field.getKey() + ".", field.getValue(), names);
              });
    }
  }
}
