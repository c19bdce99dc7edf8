package dev.postgame.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.postgame.cli.launch.WindowsArguments;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WindowsArgumentsTest {
  @TempDir Path folder;

  private static List<String> typed(String line) {
    return WindowsArguments.read(Map.of("POSTGAME_ARGUMENTS", line), List.of("analyze", "."));
  }

  private String file(String name) throws IOException {
    return Files.createFile(folder.resolve(name)).toString();
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " is ",
      textBlock =
          """
          one   "two words" 日本,&!% is one|two words|日本,&!%
          --tag="a b"c "" d is --tag=a bc||d
          \\\\server\\logs\\ x is \\\\server\\logs\\|x
          "C:\\my logs\\\\" x is C:\\my logs\\|x
          "say \\"hi\\"" a\\\\\\"b is say "hi"|a\\"b
          "select ""a b"" from t" x is select "a b" from t|x
          a "never closed is a|never closed
          """)
  void aLineIsSplitByTheRulesOfWindows(String line, String words) {
    assertThat(typed(line)).containsExactly(words.split("\\|"));
  }

  @Test
  void wildcardsAreExpandedUnlessQuotedOrUnmatched() throws IOException {
    String second = file("b.log");
    String first = file("a.log");
    String logs = folder + "/*.log";
    String none = folder + "/*.txt";

    assertThat(typed("analyze %s \"%s\" %s [*".formatted(logs, logs, none)))
        .containsExactly("analyze", first, second, logs, none, "[*");
  }

  @Test
  void nothingOrAPathOpensTheApp() throws IOException {
    String log = file("a,b.log");

    assertThat(WindowsArguments.read(Map.of(), List.of())).containsExactly("serve");
    assertThat(typed(log)).containsExactly("serve", log);
  }

  @Test
  void aCommandIsNoPathEvenIfAFolderHasItsNameAndNorIsAMistypedOne() {
    assertThat(typed(". logs")).containsExactly(".", "logs");
    assertThat(typed("analyse logs")).containsExactly("analyse", "logs");
  }

  @Test
  void aDropIsTakenWholeFromTheLineThatStartedTheShell() throws IOException {
    String cut = file("R");
    String first = file("R&D^.log");
    String second = file("two words.log");

    assertThat(droppedOnScript(cut, first + " \"" + second + "\""))
        .containsExactly("analyze", "--open", first, second);
    assertThat(droppedOnScript(cut, cut + " > result.txt"))
        .containsExactly("analyze", "--open", cut);
  }

  private static List<String> droppedOnScript(String seenByScript, String line) {
    return WindowsArguments.read(
        Map.of(
            "POSTGAME_ARGUMENTS",
            seenByScript,
            "POSTGAME_SHELL_LINE",
            "C:\\WINDOWS\\system32\\cmd.exe /c \"\"C:\\my games\\postgame.cmd\" " + line + "\"",
            "POSTGAME_PATHS_OPEN_REPORT",
            "yes"),
        List.of());
  }
}
