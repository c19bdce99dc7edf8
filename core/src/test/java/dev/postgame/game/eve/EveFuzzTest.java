package dev.postgame.game.eve;

import static dev.postgame.game.eve.Practice.ALPHA;
import static dev.postgame.game.eve.Practice.CHARLIE;
import static dev.postgame.game.eve.Practice.ECHO;
import static dev.postgame.game.eve.Practice.FOUR;
import static dev.postgame.game.eve.Practice.ONE;
import static dev.postgame.game.eve.Practice.THREE;
import static dev.postgame.game.eve.Practice.TWO;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.postgame.Analysis;
import dev.postgame.Postgame;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever the bytes, reading gives a result or a problem that names the input. */
class EveFuzzTest {
  static Stream<byte[]> gameLogs() {
    return Stream.of(Ship.Overview.values())
        .map(
            overview -> {
              Log first =
                  new Log(ALPHA, overview)
                      .hit(0, ALPHA, ONE, 2000)
                      .miss(1, ONE, ALPHA, Log.GUN)
                      .repair(2, CHARLIE, ALPHA, 96)
                      .scramble(3, ECHO, ONE)
                      .notice(4, Log.GUN + " deactivates as it begins to explode.");
              Log second =
                  new Log(CHARLIE, overview)
                      .repair(2, CHARLIE, ALPHA, 96)
                      .neut(4, FOUR, CHARLIE, 9)
                      .jammedBy(5, THREE)
                      .hit(15, CHARLIE, TWO, 5);
              return (first.text() + second.text()).getBytes(UTF_8);
            });
  }

  static Stream<byte[]> chats() {
    String chat = new Chat().say(0, "go go").say(30, "0").say(60, "gf all").say(70, "go").text();
    return Stream.of(chat.getBytes(UTF_8), chat.getBytes(StandardCharsets.UTF_16LE));
  }

  @MethodSource("gameLogs")
  @FuzzTest(maxDuration = "1m")
  void gameLog(byte[] bytes) {
    read(bytes);
  }

  @MethodSource("chats")
  @FuzzTest(maxDuration = "1m")
  void chat(byte[] bytes) {
    read(bytes);
  }

  private static void read(byte[] bytes) {
    Analysis analysis =
        Postgame.create()
            .withGame("eve")
            .withThreads(1)
            .withVisuals()
            .analyze(new ByteArrayInputStream(bytes), "log.txt");
    assertThat(Results.problems(analysis))
        .noneMatch(problem -> problem.code().equals("internal-error"));
  }
}
