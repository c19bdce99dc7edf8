package dev.postgame;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.postgame.engine.OpenMatch;
import dev.postgame.input.IoFailures;
import dev.postgame.model.Column;
import dev.postgame.model.Table;
import dev.postgame.registry.GameRegistry;
import dev.postgame.report.NumberText;
import dev.postgame.report.ReportBuilder;
import dev.postgame.spi.Game;
import dev.postgame.spi.LogFile;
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

/** Holds the rules under "Architecture" in CONTRIBUTING.md. */
class ArchitectureTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("dev.postgame");
  private static final int MOST_FILES = 20;

  /** Returns patterns for packages and all below them; a dot is the root package alone. */
  private static String[] packages(String names) {
    return Stream.of(names.split(" +"))
        .map(name -> name.equals(".") ? "dev.postgame" : "dev.postgame." + name + "..")
        .toArray(String[]::new);
  }

  private static Stream<JavaClass> files() {
    return CLASSES.stream()
        .filter(type -> type.isTopLevelClass() && !type.getName().endsWith("-info"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
   model          | model
   spi            | model
   input          | model spi
   report         | model spi
   table          | model spi
   summary        | model spi report table balance
   anonymize      | model spi report table
   correction     | model spi input report table summary engine yaml
   statistics     | statistics
   balance        | model spi maps table statistics
   compare        | model spi maps report statistics balance
   engine         | model spi input report
   season         | model spi report table summary engine
   timeline       | model spi report engine
   yaml           | model spi input
   maps           | model spi input yaml
   analysis       | model spi maps report table engine timeline
   story          | model spi input report engine timeline analysis yaml
   writer         | model spi report table engine timeline analysis
   game           | model spi input report table engine timeline analysis season statistics
   game.homeworld | model spi statistics
   registry       | model spi input engine analysis story writer game
   output         | model maps report table season
   site           | model spi report table summary season engine output
   generate       | model output
   library        | . model spi input report table engine timeline registry output correction anonymize
   mapping        | . model spi input report table engine analysis game.replay output library.store yaml
   serve          | . model spi input report table summary engine output correction site library mapping yaml balance season timeline
   cli            | . model spi input report output generate library mapping serve yaml
   """)
  void aPackageUsesOnlyThoseAllowed(String name, String allowed) {
    classes()
        .that()
        .resideInAnyPackage(packages(name))
        .should()
        .onlyDependOnClassesThat(
            JavaClass.Predicates.resideInAnyPackage(packages(name + " " + allowed))
                .or(JavaClass.Predicates.resideOutsideOfPackage("dev.postgame..")))
        .check(CLASSES);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
   model      | read find assemble statistics
   read       | find assemble statistics
   find       | assemble statistics
   assemble   | statistics
   statistics | read find assemble
   """)
  void aStageOfAGameDoesNotUseThese(String stage, String forbidden) {
    noClasses()
        .that()
        .resideInAPackage("dev.postgame.game.*." + stage + "..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(packages(forbidden.replaceAll("(\\w+)", "game.*.$1")))
        .check(CLASSES);
  }

  @Test
  void aGameHasOnlyTheUsualStagesAndOneWayIn() {
    assertThat(files().filter(type -> type.getPackageName().startsWith("dev.postgame.game.")))
        .isNotEmpty()
        .allSatisfy(
            type ->
                assertThat(type.getName())
                    .matches(
                        "dev\\.postgame\\.game\\.\\w+\\.((model|read|find|assemble|statistics)\\..*|\\w+(Game|Job|Summarizer))"));
    classes()
        .that()
        .resideInAPackage("dev.postgame.game.*")
        .and()
        .arePublic()
        .should()
        .implement(Game.class)
        .check(CLASSES);
  }

  @Test
  void aGamesModelIsNotChangedAndItsStatisticsOpenNoFile() {
    fields()
        .that()
        .areDeclaredInClassesThat()
        .resideInAPackage("dev.postgame.game.*.model..")
        .should()
        .beFinal()
        .check(CLASSES);
    assertThat(
            CLASSES.stream()
                .filter(
                    type ->
                        type.getPackageName().matches(".*\\.game\\.\\w+\\.(model|statistics).*"))
                .flatMap(type -> type.getMethodCallsFromSelf().stream()))
        .isNotEmpty()
        .noneMatch(
            call ->
                call.getTargetOwner().isAssignableTo(LogFile.class)
                    && call.getName().matches("open|lines|rows|head"));
  }

  @Test
  void readersKnowNoReport() {
    noClasses()
        .that()
        .resideInAPackage("dev.postgame.game.*.read..")
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(Column.class, Table.class, ReportBuilder.class, OpenMatch.class)
        .check(CLASSES);
  }

  @Test
  void packagesFormNoCycle() {
    slices().matching("dev.(**)").should().beFreeOfCycles().check(CLASSES);
  }

  /** The model is released as one package, and its records cannot move. */
  @Test
  void packagesAreSmall() {
    assertThat(
            files()
                .filter(type -> !type.getPackageName().equals("dev.postgame.model"))
                .collect(Collectors.groupingBy(JavaClass::getPackageName, Collectors.counting())))
        .allSatisfy((name, count) -> assertThat(count).as(name).isLessThanOrEqualTo(MOST_FILES));
  }

  @Test
  void noTwoClassesShareAName() {
    assertThat(files().map(JavaClass::getSimpleName)).doesNotHaveDuplicates();
  }

  /** Of what is not exported, it may use only ways of putting things into words. */
  @Test
  void theCommandLineIsAClientOfPostgame() {
    assertThat(
            CLASSES.stream()
                .filter(type -> type.getPackageName().startsWith("dev.postgame.cli"))
                .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                .map(use -> use.getTargetClass().getName())
                .filter(
                    name ->
                        name.matches(
                            "dev\\.postgame\\.(input|report|output\\.(html|png))\\..*|.*(Printer|MatchFiles)")))
        .containsOnly(IoFailures.class.getName(), NumberText.class.getName());
  }

  @Test
  void noGameKnowsAnotherAndOnlyTheRegistryKnowsAny() {
    slices().matching("dev.postgame.game.(*)..").should().notDependOnEachOther().check(CLASSES);
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.postgame.game..")
        .and()
        .doNotHaveSimpleName("GameRegistry")
        .and()
        .doNotHaveSimpleName("MappedGame")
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
                + GameRegistry.BUILT_IN.stream()
                    .map(Game::id)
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
