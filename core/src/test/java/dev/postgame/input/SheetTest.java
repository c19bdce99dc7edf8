package dev.postgame.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SheetTest {
  private record SheetRow(long number, List<String> cells) {}

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a,b,1\nc,d,2",
        "a;b;1\r\nc;d;2\r\n",
        "a\tb\t1\rc\td\t2\r",
        "a|b|1\nc|d|2\n",
        "\uFEFF\"a\",\"b\",\"1\"\n\"c\", \"d\" ,2\n",
        " a , b ,1,,,\n,,,,,\n\nc,d\u00A0,2,,,\n",
        "sep=;\na;b;1\nc;d;2\n",
        "\n\"sep=|\"\na|b|1\nc|d|2\n",
        "\"a,b,1\"\n\"c,\"\"d\"\",2\"\n"
      })
  void readsTheSameCellsInEveryForm(String text) throws IOException {
    assertThat(read(text))
        .extracting(SheetRow::cells)
        .containsExactly(List.of("a", "b", "1"), List.of("c", "d", "2"));
  }

  @Test
  void numbersRowsByTheirLinesInTheFile() throws IOException {
    assertThat(read("sep=;\n\na;b\n;;\nc;d\n"))
        .extracting(SheetRow::number)
        .containsExactly(3L, 5L);
  }

  @Test
  void keepsEmptyCellsThatAreNotAtTheEnd() throws IOException {
    assertThat(read(",a,,b,,").get(0).cells()).containsExactly("", "a", "", "b");
  }

  @Test
  void decimalCommasAndATitleDoNotOutvoteSemicolons() throws IOException {
    assertThat(read("Export, week 1\na;1,5\nb;c;2,5\n").get(2).cells())
        .containsExactly("b", "c", "2,5");
  }

  @Test
  void separatorsInQuotesAreText() throws IOException {
    assertThat(read("\"a;b;c\",\"d \"\"e\"\"\"\n").get(0).cells())
        .containsExactly("a;b;c", "d \"e\"");
  }

  @ParameterizedTest
  @ValueSource(strings = {"a,\"b,1", "a,\"b\"x,1"})
  void aStrayQuoteSpoilsOnlyItsOwnRow(String row) throws IOException {
    assertThat(read(row + "\nc,d,2\n"))
        .hasSize(2)
        .last()
        .isEqualTo(new SheetRow(2, List.of("c", "d", "2")));
  }

  private List<SheetRow> read(String text) throws IOException {
    Path path = Files.writeString(folder.resolve("sheet.csv"), text);
    InputFile source =
        new InputFile(
            new InputFile.Place("", "sheet.csv", "", true),
            Files.size(path),
            0,
            () -> Files.newInputStream(path),
            path);
    List<SheetRow> rows = new ArrayList<>();
    try (SheetReader sheet = SheetReader.open(source)) {
      while (sheet.next()) {
        rows.add(new SheetRow(sheet.number(), sheet.cells()));
      }
    }
    return rows;
  }
}
