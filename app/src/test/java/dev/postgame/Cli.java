package dev.postgame;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.postgame.cli.Main;
import dev.postgame.cli.terminal.Terminal;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What one run of the command line gave. */
public record Cli(int status, String out, String err) {
  public static Cli run(Object... args) {
    return withInput("", args);
  }

  public static Cli withInput(String input, Object... args) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int status =
        Main.run(
            Terminal.of(new ByteArrayInputStream(input.getBytes(UTF_8)), out, err),
            Stream.of(args).map(String::valueOf).toArray(String[]::new));
    return new Cli(status, out.toString(UTF_8), err.toString(UTF_8));
  }

  /** Runs a command that must succeed. */
  public static Cli ok(Object... args) {
    Cli run = run(args);
    assertThat(run.status).as(run.err).isZero();
    return run;
  }

  /** Prepares a process of its own. Leading arguments that start with a dash go to Java. */
  public static ProcessBuilder process(Object... args) {
    List<String> words = Stream.of(args).map(String::valueOf).toList();
    List<String> flags = words.stream().takeWhile(word -> word.startsWith("-")).toList();
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path")));
    command.addAll(flags);
    command.add(Main.class.getName());
    command.addAll(words.subList(flags.size(), words.size()));
    return new ProcessBuilder(command);
  }

  /** Runs a process to its end. */
  public static Cli of(ProcessBuilder builder) throws IOException, InterruptedException {
    Path err = Files.createTempFile("postgame", ".err");
    try {
      Process process = builder.redirectError(err.toFile()).start();
      String out = new String(process.getInputStream().readAllBytes(), UTF_8);
      return new Cli(process.waitFor(), out, Files.readString(err));
    } finally {
      Files.delete(err);
    }
  }

  public static Path example() {
    return Corpus.project("examples/replay/harbor.jsonl");
  }

  public JsonNode json() {
    try {
      return new ObjectMapper().readTree(out);
    } catch (IOException e) {
      throw new AssertionError("not JSON: " + out + err, e);
    }
  }
}
