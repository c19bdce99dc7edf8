package dev.postgame;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.postgame.cli.Main;
import dev.postgame.cli.terminal.Terminal;
import dev.postgame.mapping.Mappings;
import dev.postgame.serve.TestApp;
import dev.postgame.spi.Game;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;

/** Holds the names that programs depend on to their listings in {@code released/}. */
class ReleasedNamesTest {
  @RegisterExtension static final TestApp APP = new TestApp();

  private static final Path EXAMPLES = Corpus.project("examples");
  private static final Path SEASON = Released.file("1.1.0/season");
  private static final List<String> GAMES =
      Postgame.create().games().stream().map(Game::id).toList();

  private final Set<String> names = new TreeSet<>();

  @Test
  void theCommandsAndFlags() throws IOException {
    CommandLine line =
        Main.commandLine(
            Terminal.of(
                InputStream.nullInputStream(),
                OutputStream.nullOutputStream(),
                OutputStream.nullOutputStream()));
    addFlags("postgame", line);
    line.getSubcommands().forEach(this::addFlags);
    GAMES.forEach(id -> names.add("(reading) --game " + id));
    Mappings.names().forEach(name -> names.add("(reading) --mapping " + name));
    Released.assertListed("flags.txt", names);
  }

  @Test
  void theRoutes() throws IOException {
    Released.assertListed(
        "routes.txt", APP.routes().stream().filter(route -> route.contains(" /api/")).toList());
  }

  @Test
  void theJsonKeys(@TempDir Path folder) throws IOException {
    assertThat(addResultKeys(json("analyze", EXAMPLES, "--summary")))
        .as("games with an example")
        .containsAll(GAMES);
    addResultKeys(json("analyze", SEASON, "--summary", "--by", "map", "--steps", "spawn,kill"));
    addKeys("matches ", json("matches", Cli.example()));
    addKeys("state ", json("state", Cli.example(), "--at", "1m"));
    new ObjectMapper()
        .readerFor(JsonNode.class)
        .<JsonNode>readValues(Cli.ok("events", Cli.example(), "--json").out())
        .forEachRemaining(event -> addKeys("events ", event));
    addKeys(
        "standings ",
        json(
            "standings",
            SEASON,
            EXAMPLES.resolve("server"),
            EXAMPLES.resolve("homeworld/patch-1")));
    addKeys(
        "compare ", json("compare", SEASON, "--at", "2030-03-04", "--at-most", "players.kills=5"));
    addKeys("import ", json("import", SEASON, "--db", folder.resolve("library.duckdb")));
    addKeysOfRoutes();
    Released.assertListed("json-keys.txt", names);
  }

  @Test
  void theLibrarysTablesAndColumns(@TempDir Path folder) throws IOException {
    Path db = folder.resolve("library.duckdb");
    Cli.ok("import", Corpus.examples(), "--db", db);
    String columns =
        """
        SELECT table_name || '.' || column_name || ' ' || data_type FROM duckdb_columns()
        WHERE NOT internal AND table_name <> 'readings' AND NOT starts_with(table_name, 'postgame_')""";
    Released.assertListed(
        "library.txt",
        Cli.ok("query", columns, "--db", db, "--format", "csv").out().lines().skip(1).toList());
  }

  private void addFlags(String command, CommandLine line) {
    List<String> settings =
        Postgame.create().settings().stream().map(setting -> "--" + setting.name()).toList();
    for (OptionSpec option : line.getCommandSpec().options()) {
      String owner = settings.contains(option.longestName()) ? "(reading)" : command;
      for (String flag : option.names()) {
        names.add(owner + " " + flag + (option.arity().max() > 0 ? " VALUE" : ""));
      }
      if (option.typeInfo().isEnum()) {
        for (String word : option.typeInfo().getEnumConstantNames()) {
          names.add(owner + " " + option.longestName() + " " + word.toLowerCase(Locale.ROOT));
        }
      }
    }
  }

  /** Returns the games of its matches. */
  private Set<String> addResultKeys(JsonNode result) {
    Set<String> games = new HashSet<>();
    for (JsonNode match : result.get("matches")) {
      games.add(match.get("game").asText());
      addKeys("match " + match.get("game").asText() + " ", match);
    }
    ((ObjectNode) result).putArray("matches");
    addKeys("result ", result);
    return games;
  }

  private void addKeysOfRoutes() throws IOException {
    byte[] log = Files.readAllBytes(EXAMPLES.resolve("server/tf2.log"));
    addKeys("/api/import ", APP.post("/api/import?name=tf2.log", log).ok());
    addKeys("/api/import ", APP.post("/api/import?name=no.log", new byte[] {'?'}).json());
    JsonNode listed = APP.get("/api/matches").ok();
    addKeys("/api/matches ", listed);
    APP.get("/api/matches/" + listed.at("/matches/0/key").asText())
        .ok()
        .fieldNames()
        .forEachRemaining(key -> names.add("/api/matches/{key} " + key));
  }

  private void addKeys(String path, JsonNode node) {
    if (node.isArray()) {
      node.forEach(item -> addKeys(path, item));
    } else if (!path.matches(".*(_counts|details\\.\\w+|series\\.scores)\\.")) {
      // The keys within those are data.
      node.properties()
          .forEach(
              field -> {
                names.add(path + field.getKey());
                addKeys(path + field.getKey() + ".", field.getValue());
              });
    }
  }

  private static JsonNode json(Object... args) {
    return Cli.ok(Stream.concat(Stream.of(args), Stream.of("--json")).toArray()).json();
  }
}
