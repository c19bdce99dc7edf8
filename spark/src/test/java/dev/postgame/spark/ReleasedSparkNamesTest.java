package dev.postgame.spark;

import dev.postgame.Released;
import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Modifier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import picocli.CommandLine.Model.OptionSpec;

class ReleasedSparkNamesTest {
  @Test
  void theFlagsTheMainClassAndTheJavaApi() throws IOException {
    Stream<String> flags =
        SparkCommand.parse("logs", "-o", "tables").flags().stream()
            .flatMap(option -> Stream.of(option.names()).map(name -> flag(name, option)));
    Stream<String> members =
        Stream.of(SparkCommand.class, PostgameSpark.class, PostgameSpark.Result.class)
            .<Executable>flatMap(type -> Stream.of(type.getDeclaredMethods()))
            .filter(member -> Modifier.isPublic(member.getModifiers()))
            .map(Executable::toGenericString);
    Released.assertListed("spark.txt", Stream.concat(flags, members).toList());
  }

  private static String flag(String name, OptionSpec option) {
    return name + (option.arity().max() > 0 ? " VALUE" : "");
  }
}
