package dev.postgame.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.postgame.Cli;
import dev.postgame.Corpus;
import dev.postgame.Replays;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TeamAliasesTest {
  @TempDir Path folder;

  private Path aliases(String text) throws IOException {
    return Files.writeString(folder.resolve("aliases.txt"), text);
  }

  /** Two matches, which one team wins under two spellings. */
  private Path season() throws IOException {
    return Files.writeString(folder.resolve("season.jsonl"), wonBy("night_owls") + wonBy("NO"));
  }

  private static String wonBy(String team) {
    return Replays.text(
        "{'type':'header',"
            + Replays.MAP
            + ",'players':[{'id':'a','team':'"
            + team
            + "'},{'id':'b','team':'larks'}]}",
        "0 spawn a",
        "0 spawn b",
        "1 kill a b",
        "2 match_end");
  }

  @Test
  void allSpellingsAreOneTeamInReportsAndTotals() throws IOException {
    Cli run =
        Cli.ok(
            "analyze",
            season(),
            "--json",
            "--summary",
            "--team-aliases",
            aliases("\uFEFF# league\r\nNight Owls; Owls\r\n\"owls\",NO,,\r\n"));
    assertThat(run.err()).doesNotContain("team-aliases");
    assertThat(run.json().at("/matches/1/teams/0/name").asText()).isEqualTo("Night Owls");
    JsonNode totals = run.json().at("/summary/replay/teams");
    assertThat(totals.findValuesAsText("name")).containsExactly("Night Owls", "larks");
    assertThat(totals.findValuesAsText("wins")).containsExactly("2", "0");
  }

  @Test
  void aLibraryFollowsTheFileAsItChanges() throws IOException {
    Path logs = season();
    Path db = folder.resolve("library.duckdb");
    Cli.ok("import", logs, "--db", db);
    for (String name : new String[] {"Night Owls", "The Owls"}) {
      Cli.ok("import", logs, "--db", db, "--team-aliases", aliases(name + ",night owls,no"));
      assertThat(
              Cli.ok(
                      "query",
                      "SELECT career, name, count(*) FROM teams WHERE id <> 'larks' GROUP BY ALL",
                      "--db",
                      db,
                      "--format",
                      "csv")
                  .out()
                  .lines()
                  .skip(1))
          .containsExactly(name + "," + name + ",2");
    }
    assertThat(
            Cli.ok("import", logs, "--db", db, "--team-aliases", folder.resolve("aliases.txt"))
                .err())
        .isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"replay", "server/cs2.log", "server/tf2.log", "eve", "robocup"})
  void itWorksForEveryGame(String example) throws IOException {
    Path logs = Corpus.project("examples/" + example);
    String name = Cli.ok("analyze", logs, "--json").json().at("/matches/0/teams/0/name").asText();
    Cli run = Cli.ok("analyze", logs, "--json", "--team-aliases", aliases("Renamed, " + name));
    assertThat(run.json().at("/matches/0/teams/0/name").asText()).isEqualTo("Renamed");
    assertThat(run.err()).doesNotContain("unused-flag");
  }

  @Test
  void aFileThatListsNoTeamFoundOrListsASideIsNoted() throws IOException {
    Path log = Corpus.project("examples/server/tf2.log");
    assertThat(Cli.ok("analyze", log, "--team-aliases", aliases("Owls, NO")).err())
        .contains("--team-aliases changes nothing: it lists none of the teams");
    assertThat(Cli.ok("analyze", log, "--team-aliases", aliases("Crimson, Red")).err())
        .contains("\"Red\" is a side and not a team, so --team-aliases");
  }
}
