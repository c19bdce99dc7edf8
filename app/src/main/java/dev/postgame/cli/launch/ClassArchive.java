package dev.postgame.cli.launch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.postgame.cli.terminal.Terminal;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.FileUtils;

/**
 * The class-data archive beside the jar, which the launchers hand to Java. It halves the time to
 * start, but fits only one Java and one jar in one place, so it is made where it is used.
 */
public final class ClassArchive {
  private static final List<String> EXAMPLES =
      List.of("eve", "homeworld", "replay", "robocup", "server");

  private final Path java = Path.of(System.getProperty("java.home"), "bin", "java");
  private final Path jar = Path.of(System.getProperty("java.class.path")).toAbsolutePath();
  private final Path archive = jar.resolveSibling("postgame.jsa");
  private final Path note = jar.resolveSibling("postgame.jsa.for");
  private final Path examples;

  private ClassArchive(Path home) {
    examples = home.resolve("examples");
  }

  /** Makes it for the runs to come, if a launcher started this one and it is missing or stale. */
  public static void renew(Terminal terminal) {
    String home = System.getProperty("postgame.home");
    try {
      if (home != null) {
        new ClassArchive(Path.of(home)).makeIfStale(terminal);
      }
    } catch (IOException e) {
      // It is only an aid, and the folder may well be read-only.
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void makeIfStale(Terminal terminal) throws IOException, InterruptedException {
    String madeFor =
        String.join(
            "\n",
            java.toString(),
            System.getProperty("java.vm.version"),
            jar.toString(),
            Long.toString(jar.toFile().lastModified()));
    if (Files.exists(note) && Files.readString(note).equals(madeFor)) {
      return;
    }
    try (FileChannel channel = FileChannel.open(note, CREATE, WRITE)) {
      // Both ends of a pipe may be Postgame.
      if (channel.tryLock() != null) {
        if (terminal.live()) {
          terminal.tell("Preparing to start faster next time. This takes a few seconds, once.");
        }
        make();
        channel.truncate(0).write(ByteBuffer.wrap(madeFor.getBytes(UTF_8)));
      }
    }
  }

  private void make() throws IOException, InterruptedException {
    // One name, so that what an interrupted run left is cleared by the next.
    Path scratch = Files.createDirectories(jar.resolveSibling("postgame.jsa.work"));
    try {
      List<String> rehearsal =
          new ArrayList<>(
              List.of("-XX:DumpLoadedClassList=classes", "-jar", jar.toString(), "analyze"));
      EXAMPLES.forEach(game -> rehearsal.add(examples.resolve(game).toString()));
      rehearsal.addAll(List.of("-o", "out"));
      runJava(scratch, rehearsal);
      runJava(
          scratch,
          List.of(
              "-Xshare:dump",
              // Java 25 starts slower than 17 without this, and 17 does not know it.
              "-XX:+IgnoreUnrecognizedVMOptions",
              "-XX:+AOTClassLinking",
              "-XX:SharedClassListFile=classes",
              "-XX:SharedArchiveFile=archive",
              "-cp",
              jar.toString()));
      Path made = scratch.resolve("archive");
      // Java leaves it read-only, and Windows replaces no such file.
      if (made.toFile().setWritable(true)) {
        Files.move(made, archive, ATOMIC_MOVE);
      }
    } finally {
      FileUtils.deleteQuietly(scratch.toFile());
    }
  }

  private void runJava(Path folder, List<String> arguments)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of(java.toString(), "-XX:TieredStopAtLevel=1"));
    command.addAll(arguments);
    new ProcessBuilder(command)
        .directory(folder.toFile())
        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
        .redirectErrorStream(true)
        .start()
        .waitFor();
  }
}
