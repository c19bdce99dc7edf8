package dev.postgame.mapping;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.postgame.Cli;
import dev.postgame.Corpus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** One match, logged in many ways: each draft must give its scoreboard unedited. */
class DraftTest {
  @TempDir Path logs;

  /** In a kill or a hit, {@code who} acts on {@code whom}. */
  record Happening(int second, String type, int who, int whom) {
    String team() {
      return who <= 2 ? "red" : "blue";
    }

    int x() {
      return 10 * who + second;
    }

    int y() {
      return 200 - second;
    }

    boolean hasTwo() {
      return whom > 0;
    }

    String ifTwo(Object text) {
      return hasTwo() ? text.toString() : "";
    }

    Instant instant() {
      return Instant.parse("2030-03-24T19:00:00Z").plusSeconds(second);
    }
  }

  private static List<Happening> match() {
    List<Happening> all = new ArrayList<>();
    for (int who = 1; who <= 4; who++) {
      all.add(new Happening(0, "spawn", who, 0));
    }
    int second = 0;
    for (int[] duel : new int[][] {{1, 3}, {4, 1}, {1, 4}, {2, 3}}) {
      all.add(new Happening(second += 5, "move", duel[0], 0));
      all.add(new Happening(second += 5, "loot", duel[1], 0));
      all.add(new Happening(second += 5, "kill", duel[0], duel[1]));
      all.add(new Happening(second += 5, "spawn", duel[1], 0));
    }
    return all;
  }

  private static Named<String> log(String name, String head, Function<Happening, String> line) {
    return Named.of(
        name, match().stream().map(line).collect(joining("\n", head, "\n")).replace('\'', '"'));
  }

  static Stream<Named<String>> shapes() {
    return Stream.of(
        log(
            "snake case, milliseconds",
            "match_id,time,event,player_id,team,x,y,target_id\n",
            e ->
                "m,%s,%s,%s,%s,%s,%s,%s"
                    .formatted(
                        e.second * 1000, e.type, e.who, e.team(), e.x(), e.y(), e.ifTwo(e.whom))),
        log(
            "capitals, Unix seconds, 0 for nobody, y as the height",
            "MATCHID;TIMESTAMP;EVENTTYPE;USERID;TEAMID;POSX;POSY;POSZ;VICTIMID\n",
            e ->
                "m;%s;PLAYER_%S;%s;%s;%s,0;1,5;%s;%s"
                    .formatted(
                        e.instant().getEpochSecond(),
                        e.type,
                        e.who,
                        e.team(),
                        e.x(),
                        e.y(),
                        e.whom)),
        log(
            "the victim's rows, dates as a spreadsheet writes them",
            "Game ID,Date Time,Event Name,Player,Faction,Location,Killed By\n",
            e ->
                "g1,%s,%s,%s,%s,'(%s, %s, 0)',%s"
                    .formatted(
                        DateTimeFormatter.ofPattern("dd/MM/yyyy HH:mm:ss")
                            .format(e.instant().atOffset(ZoneOffset.UTC)),
                        e.type.replace("kill", "Player Died"),
                        e.hasTwo() ? e.whom : e.who,
                        e.hasTwo() ? "" : e.team(),
                        e.x(),
                        e.y(),
                        e.ifTwo(e.who))),
        log(
            "a party's own object, and a death beside each kill",
            "",
            e ->
                (e.hasTwo()
                        ? "{'_D':'%1$s','_T':'LogPlayerKill','killer':{'accountId':'%3$s','name':'N%3$s','teamId':'%4$s','location':{'x':%5$s,'y':%6$s,'z':0}},'victim':{'accountId':'%7$s'}}\n"
                            + "{'_D':'%1$s','_T':'LogPlayerDeath','character':{'accountId':'%7$s'}}"
                        : "{'_D':'%s','_T':'LogPlayer%S','character':{'accountId':'%s','name':'N%3$s','teamId':'%s','location':{'x':%s,'y':%s,'z':0}}}")
                    .formatted(e.instant(), e.type, e.who, e.team(), e.x(), e.y(), e.whom)),
        log(
            "a payload, seconds, a list as the position",
            "",
            e ->
                "{'id':%s,'sessionId':'s','elapsed':%s.0,'name':'%s','payload':{'playerId':%s,'playerName':'N%4$s','team':'%s','pos':[%s,2,%s]%s}}"
                    .formatted(
                        e.second * 10 + e.who,
                        e.second,
                        e.type,
                        e.who,
                        e.team(),
                        e.x(),
                        e.y(),
                        e.ifTwo(",'victimId':" + e.whom))),
        log(
            "JSON inside a cell, ticks",
            "tick\ttickrate\ttype\tuser\tevent_data\n",
            e ->
                "%s\t20\t%s\t%s\t{'team':'%s','x':%s,'y':%s%s}"
                    .formatted(
                        e.second * 20,
                        e.type,
                        e.who,
                        e.team(),
                        e.x(),
                        e.y(),
                        e.ifTwo(",'victim':" + e.whom))),
        Named.of(
            "one document with a roster",
            match().stream()
                .map(
                    e ->
                        "{'t':%s,'kind':'%s','actor':%s,'position':{'x':%s,'y':%s}%s}"
                            .formatted(
                                e.second * 1000,
                                e.type,
                                e.who,
                                e.x(),
                                e.y(),
                                e.ifTwo(",'target':" + e.whom)))
                .collect(
                    joining(
                        ",\n",
                        "{'id':'m','map':'yard','players':[{'id':1,'team':'red'},{'id':2,'team':'red'},{'id':3,'team':'blue'},{'id':4,'team':'blue'}],'events':[\n",
                        "]}"))
                .replace('\'', '"')));
  }

  @ParameterizedTest
  @MethodSource("shapes")
  void aDraftWorksUnedited(String log) throws IOException {
    Files.writeString(logs.resolve(log.startsWith("{") ? "log.json" : "log.csv"), log);

    JsonNode match = draftAndAnalyze().get(0);

    assertThat(byPlayer(match, "team", "kills", "deaths"))
        .as(draft())
        .isEqualTo(Map.of("1", "red 2 1", "2", "red 1 0", "3", "blue 0 2", "4", "blue 1 1"));
    assertThat(match.get("duration_ms").asLong()).as(draft()).isEqualTo(80_000);
    assertThat(match.get("problems").findValuesAsText("severity"))
        .as(draft())
        .doesNotContain("warning");
    JsonNode move = Cli.ok("events", logs, "--type", "move", "--json").json().findParent("x");
    assertThat(List.of(move.get("x").asInt(), move.get("y").asInt()))
        .as(draft())
        .containsExactly(15, 195);
    assertThat(draft()).containsPattern("event: x-(log-player-|player-)?loot");
  }

  @Test
  void anEventsNameIsNotTakenForItsPlayers() throws IOException {
    Files.writeString(
        logs.resolve("log.csv"),
        "session,time,name,x,y\nrun-1,1,Move,1,2\nrun-1,2,Move,3,4\nrun-1,3,Jump,3,4\n");

    assertThat(draftAndAnalyze().at("/0/players/0/name").asText()).isEqualTo("run-1");
  }

  @Test
  void filesOfDifferentEventsAreOneMatch() throws IOException {
    Files.writeString(logs.resolve("kills.csv"), "seconds,killer,victim\n3,a,b\n9,b,a\n");
    Files.writeString(
        logs.resolve("positions.csv"), "seconds,player,x,y\n1,a,0,0\n2,a,3,4\n2,b,1,1\n");

    JsonNode matches = draftAndAnalyze();

    assertThat(matches).hasSize(1);
    assertThat(byPlayer(matches.get(0), "kills")).isEqualTo(Map.of("a", "1", "b", "1"));
  }

  @Test
  void aTableOfKillsNeedsNoType() throws IOException {
    Files.writeString(
        logs.resolve("deaths.csv"),
        """
        killed_by,killer_name,match_id,time,victim_name,victim_position_x,victim_position_y
        Rifle,a,m,82,b,1,2
        Pan,c,m,90,a,3,4
        Storm,,m,140,c,5,6
        """);

    JsonNode match = draftAndAnalyze().get(0);

    assertThat(byPlayer(match, "kills", "deaths"))
        .isEqualTo(Map.of("a", "1 1", "b", "0 1", "c", "1 1"));
    assertThat(draft()).contains("weapon: killed_by");
  }

  @Test
  void aFileForEachPlayerWithKillsThatNameNobody() throws IOException {
    String line =
        "{\"user_id\":\"%s\",\"match_id\":\"m\",\"ts\":\"1970-01-21 11:52:07.%s\",\"event\":\"%s\",\"x\":1,\"z\":2}\n";
    Files.writeString(
        logs.resolve("a.raid-0"),
        line.formatted("a", 100, "Position") + line.formatted("a", 160, "Kill"));
    Files.writeString(
        logs.resolve("b.raid-0"),
        line.formatted("b", 110, "Position") + line.formatted("b", 160, "Killed"));

    JsonNode match = draftAndAnalyze().get(0);

    assertThat(byPlayer(match, "kills", "deaths"))
        .as(draft())
        .isEqualTo(Map.of("a", "1 0", "b", "0 1"));
    assertThat(match.get("duration_ms").asLong()).isEqualTo(60_000);
  }

  @Test
  void aSessionThatNamesNoPlayerIsOne() throws IOException {
    Files.writeString(
        logs.resolve("log.csv"), "session_id,time,event_name\ns1,1,hint\ns1,2,hint\ns2,1,hint\n");

    assertThat(byPlayer(draftAndAnalyze().get(0), "hint_count")).isEqualTo(Map.of("s1", "2"));
  }

  @Test
  void monstersAreNoPlayers() throws IOException {
    Files.writeString(
        logs.resolve("log.csv"),
        "time_ms,type,player,target\n0,spawn,a,\n0,spawn,b,\n"
            + "5,kill,a,rat\n".repeat(40)
            + "9,kill,a,b\n");

    assertThat(byPlayer(draftAndAnalyze().get(0), "kills", "kill_count"))
        .isEqualTo(Map.of("a", "1 40", "b", "0 0"));
  }

  @Test
  void oddNamesStayText() throws IOException {
    Files.writeString(
        logs.resolve("log.jsonl"),
        """
        {"time":1,"type":"a: b\\n# c","player":"p","x'y":"\\u001b[2J"}
        {"time":2,"type":"null","player":"p"}
        {"time":3,"type":"дверь","player":"p"}
        """);

    assertThat(draftAndAnalyze().get(0).at("/details/own_events").toString())
        .contains("x-a-b-c", "x-null", "x-дверь");
  }

  @Test
  void itSaysWhatItDoubtsAndLacks() throws IOException {
    Path log = Files.writeString(logs.resolve("log.csv"), "when,player\n03/04/2030 10:00:00,a\n");

    assertThat(Cli.ok("mapping", log, "-o", logs.resolve("draft.yaml")).err())
        .contains("also fit %m/%d/%Y", "Not found: match, map, type, team, x, y, kills.");
  }

  @Test
  void aDraftWithNoTimeFails() throws IOException {
    Cli run =
        Cli.run("mapping", Files.writeString(logs.resolve("log.csv"), "colour,size\nred,3\n"));

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).contains("The logs' fields: colour, size");
    assertThat(run.err()).contains("no field seems to be the time");
  }

  @Test
  void anEditedMappingIsNotReplaced() throws IOException {
    Files.writeString(logs.resolve("log.csv"), "time,player\n1,a\n");
    Path mine = Files.writeString(logs.resolve("mapping.yaml"), "mine");

    assertThat(Cli.run("mapping", logs, "-o", mine).err()).contains("--force");
    assertThat(mine).hasContent("mine");
    Cli.ok("mapping", logs, "-o", mine, "--force");
    assertThat(draft()).contains("time: time");
  }

  @Test
  void anUnknownTablePointsHere() throws IOException {
    Path log = Files.writeString(logs.resolve("log.csv"), "time,player\n1,a\n");

    assertThat(Cli.run("analyze", log).err()).contains("postgame mapping");
    assertThat(Cli.run("analyze", logs).err()).contains("postgame mapping");
  }

  @Test
  void aRealTournamentsKillsAreAllFound() throws IOException {
    Path csv = Corpus.path("telemetry/cod-cwl/reshaped/neworleans-finals.csv");
    Files.copy(csv, logs.resolve("finals.csv"));

    JsonNode matches = draftAndAnalyze();

    assertThat(matches).hasSize(9);
    int deaths = 0;
    for (JsonNode match : matches) {
      deaths += match.get("players").findValues("deaths").stream().mapToInt(JsonNode::asInt).sum();
    }
    assertThat(deaths)
        .isEqualTo(Files.readString(csv).lines().filter(row -> row.contains(",death,")).count());
  }

  private JsonNode draftAndAnalyze() throws IOException {
    Cli.ok("mapping", logs, "-o", logs.resolve("mapping.yaml"));
    Cli run = Cli.run("analyze", logs, "--json");
    assertThat(run.status()).as(run.err() + draft()).isZero();
    return run.json().get("matches");
  }

  private String draft() throws IOException {
    return Files.readString(logs.resolve("mapping.yaml"));
  }

  private static Map<String, String> byPlayer(JsonNode match, String... keys) {
    Map<String, String> players = new TreeMap<>();
    for (JsonNode row : match.get("players")) {
      players.put(
          row.get("id").asText(),
          Stream.of(keys).map(key -> row.path(key).asText()).collect(joining(" ")));
    }
    return players;
  }
}
