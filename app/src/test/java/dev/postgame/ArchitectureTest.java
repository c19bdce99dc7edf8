package dev.postgame;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.postgame.run.Games;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the table of packages in CONTRIBUTING.md. */
class ArchitectureTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("dev.postgame");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      model    | model
      input    | model
      engine   | model input
      timeline | model engine
      analysis | model input engine timeline
      game     | model input engine timeline analysis
      run      | model input engine timeline analysis game
      output   | model
      generate | model
      library  | model input engine timeline run output
      """)
  void aPackageUsesOnlyThoseAllowed(String name, String allowed) {
    String[] packages =
        Stream.of((name + " " + allowed).split(" "))
            .map(each -> "dev.postgame." + each + "..")
            .toArray(String[]::new);
    classes()
        .that()
        .resideInAPackage(packages[0])
        .should()
        .onlyDependOnClassesThat(
            JavaClass.Predicates.resideInAnyPackage(packages)
                .or(JavaClass.Predicates.resideOutsideOfPackage("dev.postgame..")))
        .check(CLASSES);
  }

  @Test
  void noGameKnowsAnotherAndOnlyTheRegistryKnowsAny() {
    slices().matching("dev.postgame.game.(*)..").should().notDependOnEachOther().check(CLASSES);
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.postgame.game..")
        .and()
        .doNotHaveSimpleName("Games")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("dev.postgame.game..")
        .check(CLASSES);
  }

  @Test
  void noOutputNamesAGame() throws IOException {
    Pattern game =
        Pattern.compile(
            "(?i)\\b("
                + Games.ids().stream()
                    .filter(id -> !id.equals("replay"))
                    .collect(Collectors.joining("|"))
                + ")\\b|\"replay\"");
    for (String folder :
        List.of(
            "core/src/main/java/dev/postgame/output",
            "core/src/main/resources/dev/postgame/output",
            "app/src/main/java/dev/postgame/library")) {
      try (Stream<Path> files = Files.walk(Corpus.project(folder))) {
        assertThat(files.filter(Files::isRegularFile))
            .isNotEmpty()
            .allSatisfy(
                file ->
                    assertThat(Files.readString(file)).as("%s", file).doesNotContainPattern(game));
      }
    }
  }
}
