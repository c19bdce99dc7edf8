package dev.postgame.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.postgame.Corpus;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class JavaFlagsTest {
  /** Java says nothing of a name that it does not find. */
  @Test
  void eachMethodThatIsToBeInlinedExists() throws Exception {
    List<MatchResult> named =
        Pattern.compile("inline,(\\S+)::(\\S+)")
            .matcher(Files.readString(Corpus.project("app/src/dist/java.flags")))
            .results()
            .toList();

    assertThat(named).isNotEmpty();
    for (MatchResult name : named) {
      assertThat(Class.forName(name.group(1)).getDeclaredMethods())
          .extracting(Method::getName)
          .as(name.group())
          .contains(name.group(2));
    }
  }
}
