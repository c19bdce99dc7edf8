package dev.postgame.cli;

import dev.postgame.cli.terminal.Terminal;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.AutoComplete;

/** Writes the completion script for bash and zsh to the file named. The build runs it. */
public final class Completion {
  private Completion() {}

  public static void main(String[] args) throws IOException {
    Terminal nowhere =
        Terminal.of(
            InputStream.nullInputStream(),
            OutputStream.nullOutputStream(),
            OutputStream.nullOutputStream());
    Files.writeString(Path.of(args[0]), AutoComplete.bash("postgame", Main.commandLine(nowhere)));
  }
}
