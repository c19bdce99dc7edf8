package dev.postgame;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.postgame.cli.Main;
import dev.postgame.cli.terminal.Terminal;
import dev.postgame.run.Games;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.reflect.Executable;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Holds the names that programs depend on to their listings in {@code released/}. A line may be
 * added, with {@code -Dpostgame.addReleased}, and never taken out.
 */
class ReleasedNamesTest {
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
  void theJavaApi() throws IOException {
    Set<String> names = new TreeSet<>();
    for (JavaClass imported :
        new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("dev.postgame")) {
      if (imported.getPackageName().matches("dev\\.postgame(\\.model)?")
          && Modifier.isPublic(imported.reflect().getModifiers())) {
        Class<?> type = imported.reflect();
        names.add(type.toGenericString());
        Stream.concat(
                Stream.of(type.getDeclaredMethods()), Stream.of(type.getDeclaredConstructors()))
            .filter(
                member ->
                    Modifier.isPublic(member.getModifiers())
                        && !member.getName().matches("toString|hashCode|equals|values|valueOf"))
            .map(Executable::toGenericString)
            .forEach(names::add);
        Stream.of(type.getFields()).forEach(field -> names.add(field.toGenericString()));
      }
    }
    // Later versions of Java also print whether a type is sealed.
    check(
        "java-api.txt",
        names.stream()
            .map(
                name ->
                    name.replaceAll("public |sealed |java\\.(lang|util)\\.|dev\\.postgame\\.", ""))
            .toList());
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
                              Games.settings().containsKey(option.longestName().substring(2))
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
    Games.ids().forEach(id -> names.add("(reading) --game " + id));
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
    assertThat(games).as("games with an example").containsAll(Games.ids());
    ((ObjectNode) result).putArray("matches");
    keys("result ", result, names);
    keys("state ", Cli.ok("state", Cli.example(), "--at", "1m", "--json").json(), names);
    new ObjectMapper()
        .readerFor(JsonNode.class)
        .<JsonNode>readValues(Cli.ok("events", Cli.example(), "--json").out())
        .forEachRemaining(event -> keys("events ", event, names));
    check("json-keys.txt", names);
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
