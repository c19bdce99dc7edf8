package dev.postgame.serve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.postgame.Cli;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(OS.LINUX)
class ServeProcessTest {
  @TempDir Path home;
  private final List<Process> started = new ArrayList<>();

  @AfterEach
  void stop() throws InterruptedException {
    for (Process process : started) {
      process.destroyForcibly().waitFor();
    }
  }

  private URI start() throws IOException {
    ProcessBuilder command =
        Cli.process("serve", "--port", 0).redirectError(home.resolve("err").toFile());
    command.environment().put("XDG_DATA_HOME", home.toString());
    command.environment().put("BROWSER", home.resolve("browser").toString());
    command.environment().put("HOME", home.toString());
    command.environment().remove("POSTGAME_TOKEN");
    started.add(0, command.start());
    String line = started.get(0).inputReader(UTF_8).readLine();
    assertThat(line).matches("http://127\\.0\\.0\\.1:\\d+/\\?token=[0-9a-f]{32}");
    return URI.create(line);
  }

  private static JsonNode call(
      URI app, String method, String route, HttpRequest.BodyPublisher body) {
    return TestApp.send(
            HttpRequest.newBuilder(app.resolve(route))
                .header("Authorization", "Bearer " + app.getQuery().substring("token=".length()))
                .method(method, body))
        .ok();
  }

  @Test
  void whatWasAnsweredOutlivesAKillAndTheNextStartCanBeQuit()
      throws IOException, InterruptedException {
    Files.writeString(home.resolve("browser"), "#!/bin/sh\necho \"$1\" >\"$0.opened\"\n")
        .toFile()
        .setExecutable(true);
    URI first = start();
    call(
        first,
        "POST",
        "/api/import?name=harbor.jsonl",
        HttpRequest.BodyPublishers.ofFile(Cli.example()));
    started.get(0).destroyForcibly().waitFor();

    Path data = home.resolve("postgame");
    Path note = data.resolve(".postgame/address");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(note)))
        .isEqualTo("rw-------");
    assertThat(
            Cli.ok(
                    "query",
                    "SELECT count(*) AS n FROM events",
                    "--db",
                    data.resolve("library.duckdb"),
                    "--json")
                .json()
                .at("/0/n")
                .asLong())
        .isEqualTo(Files.readAllLines(Cli.example()).size() - 1);
    try (Stream<Path> uploads = Files.list(data.resolve("uploads"))) {
      assertThat(uploads.findFirst().orElseThrow().resolve("harbor.jsonl"))
          .hasSameBinaryContentAs(Cli.example());
    }

    URI second = start();
    assertThat(second.getQuery()).isNotEqualTo(first.getQuery());
    assertThat(
            call(second, "GET", "/api/matches", HttpRequest.BodyPublishers.noBody()).get("matches"))
        .hasSize(1);
    Path logs =
        Files.createDirectories(
                home.resolve(".steam/steam/steamapps/common/Team Fortress 2/tf/logs"))
            .toRealPath();
    assertThat(
            TestApp.send(HttpRequest.newBuilder(second))
                .pageData()
                .get("folders")
                .findValuesAsText("path"))
        .contains(logs.toString());
    call(second, "POST", "/app/quit", HttpRequest.BodyPublishers.noBody());
    assertThat(started.get(0).waitFor()).isZero();
    assertThat(home.resolve("browser.opened")).hasContent(second.toString());
    assertThat(home.resolve("err")).content().startsWith("Postgame is running on ").hasLineCount(1);
    assertThat(note).doesNotExist();
  }
}
