package dev.postgame.mapping;

import static org.assertj.core.api.Assertions.assertThat;

import dev.postgame.Cli;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A mapping may come from a stranger. */
class MappingSandboxTest extends WithMappedLogs {
  private Path other;

  @BeforeEach
  void writeLogs() throws IOException {
    write("day.csv", CSV);
    other = Files.writeString(folder.resolve("other.csv"), "word\nswordfish\n");
  }

  private Cli convertWith(String key, String sql) {
    write(
        "mapping.yaml", MAPPING + key + ": |\n  " + sql.replace("OTHER", other.toString()) + "\n");
    return run("convert");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "query: SELECT log.* REPLACE (word AS user) FROM log, 'OTHER'",
        "query: SELECT log.* REPLACE (word AS user) FROM log, read_csv('OTHER')",
        "query: FROM query('FROM log')",
        "query: COPY log TO 'OTHER'",
        "query: FROM log; COPY log TO 'OTHER'",
        "query: ATTACH 'OTHER.db'",
        "query: LOAD 'OTHER'",
        "query: SET enable_external_access = true",
        "map: (SELECT content FROM read_text('OTHER'))",
        "map: (SELECT word FROM 'OTHER')",
        "map: (SELECT min(file) FROM glob('OTHER*'))",
        "map: 1); COPY log TO 'OTHER'; SELECT (1",
        "map: repeat(user, 9)"
      })
  void itReadsAndWritesNoOtherFile(String line) {
    String[] keyAndSql = line.split(": ", 2);
    Cli run = convertWith(keyAndSql[0], keyAndSql[1]);
    assertThat(run.status()).isOne();
    assertThat(run.err())
        .containsPattern("mapping.yaml:16: error: .*(reads only the logs|SELECT|may not call)");
    assertThat(run.out()).isEmpty();
    assertThat(other).hasContent("word\nswordfish\n");
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("logs", "other.csv");
  }

  @Test
  void itReachesNoServer() throws IOException {
    try (ServerSocketChannel server = ServerSocketChannel.open()) {
      server
          .bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))
          .configureBlocking(false);
      String address = "http://127.0.0.1:" + server.socket().getLocalPort();
      assertThat(convertWith("query", "FROM '" + address + "/log.csv'").err())
          .contains("mapping.yaml:16: error");
      assertThat(convertWith("query", "INSTALL httpfs FROM '" + address + "'").err())
          .contains("mapping.yaml:16: error");
      assertThat(server.accept()).isNull();
    }
  }

  @Test
  void itsTimeIsLimited() {
    System.setProperty("postgame.mapping.seconds", "1");
    try {
      assertThat(convertWith("map", "(SELECT max(hash(range)) FROM range(1000000000000))").err())
          .contains("took more than 1 s", "[limit]");
    } finally {
      System.clearProperty("postgame.mapping.seconds");
    }
  }

  @Test
  void itsMemoryIsLimited() {
    assertThat(
            convertWith(
                    "query", "SELECT *, (SELECT len(list(range)) FROM range(200000000)) FROM log")
                .err())
        .contains("mapping.yaml:16: error", "of memory", "[limit]");
  }

  @Test
  void soIsTheMemoryOfAValueThatItBuilds() throws IOException, InterruptedException {
    write("mapping.yaml", MAPPING + "map: len(range(500000000 + _line))\n");
    Cli run = Cli.of(Cli.process("convert", logs()));
    assertThat(run.status()).isOne();
    assertThat(run.err()).contains("takes too much memory");
  }
}
