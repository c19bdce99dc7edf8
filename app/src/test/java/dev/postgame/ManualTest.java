package dev.postgame;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ManualTest {
  @TempDir Path folder;

  static Stream<String> pages() throws IOException {
    try (Stream<Path> docs = Files.list(Corpus.project("docs"))) {
      return Stream.concat(
          Stream.of("README.md", "FORMAT.md", "CONTRIBUTING.md"),
          docs.map(page -> "docs/" + page.getFileName())
              .filter(name -> name.endsWith(".md"))
              .sorted())
          .toList()
          .stream();
    }
  }

  private static List<String> found(String regex, String text) {
    return Pattern.compile(regex).matcher(text).results().map(match -> match.group(1)).toList();
  }

  private static List<String> blocks(String language, String page) throws IOException {
    return found("(?s)```" + language + "\n(.*?)```", Files.readString(Corpus.project(page)));
  }

  /**
   * Points a word at the project's examples, or at a scratch folder if it names what a command
   * writes.
   */
  private String placed(String before, String word) {
    if (word.startsWith("examples") || word.startsWith("docs/")) {
      return Corpus.project(word).toString();
    }
    return Set.of("-o", "--db").contains(before) || word.startsWith("out/")
        ? folder.resolve(word).toString()
        : word;
  }

  private long filesWritten() throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.count();
    }
  }

  @Test
  void theReadmeHasACommandToRun() throws IOException {
    assertThat(blocks("sh", "README.md").get(0)).startsWith("./postgame ");
  }

  @ParameterizedTest
  @MethodSource("pages")
  void everyCommandRunsAndEveryLinkLeadsSomewhere(String page) throws IOException {
    List<String> commands =
        found(
            "(?m)^\\./postgame (.*?)(?:  +#.*)?$",
            String.join("", blocks("sh", page)).replace("\\\n", ""));
    assertThat(commands)
        .as("lines that begin with ./postgame, which must be in an sh block")
        .hasSameSizeAs(
            found(
                "(?m)^\\W{0,4}(\\./postgame) ",
                Files.readString(Corpus.project(page)).replace("`./", "")));
    for (String command : commands) {
      long filesBefore = filesWritten();
      List<String> words =
          found("(\"[^\"]*\"|'[^']*'|\\S+)", command).stream()
              .map(word -> word.replaceAll("^([\"'])(.*)\\1$", "$2"))
              .toList();
      Cli run =
          Cli.run(
              IntStream.range(0, words.size())
                  .mapToObj(i -> placed(i == 0 ? "" : words.get(i - 1), words.get(i)))
                  .toArray());
      boolean foundWarnings =
          words.get(0).equals("validate")
              && run.out().contains("warning")
              && !run.out().contains(": error: ");
      assertThat(run.status()).as("%s: %s", command, run.err()).isEqualTo(foundWarnings ? 1 : 0);
      assertThat(
              !run.out().isBlank()
                  || filesWritten() > filesBefore
                  || run.err().matches("(?s).*(Wrote |No warnings).*"))
          .as("%s printed or wrote something", command)
          .isTrue();
    }
    assertThat(found("]\\((?!https?:)([^)#]+)", Files.readString(Corpus.project(page))))
        .allSatisfy(link -> assertThat(Corpus.project(page).resolveSibling(link)).exists());
  }

  @Test
  void theJavaExamplePrintsWhatThePageSays() throws Exception {
    Path source =
        Files.writeString(folder.resolve("Example.java"), blocks("java", "docs/api.md").get(0));
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Cli run =
        Cli.of(
            new ProcessBuilder(
                    java, "-cp", System.getProperty("java.class.path"), source.toString())
                .directory(Corpus.project("").toFile()));
    assertThat(run.out())
        .as(run.err())
        .isEqualToNormalizingNewlines(blocks("text", "docs/api.md").get(0));
  }
}
