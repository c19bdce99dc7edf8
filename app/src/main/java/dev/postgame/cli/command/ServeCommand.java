package dev.postgame.cli.command;

import dev.postgame.cli.option.Installation;
import dev.postgame.cli.terminal.Browser;
import dev.postgame.cli.terminal.Terminal;
import dev.postgame.output.TerminalText;
import dev.postgame.serve.AppServer;
import dev.postgame.serve.folder.AppFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code postgame serve}. */
@Command(
    description = "Start the app, and open it in the browser.",
    footer = {"  postgame serve", "  postgame serve logs --db season.duckdb"})
public final class ServeCommand implements Subcommand {
  @Parameters(
      paramLabel = "PATH",
      arity = "0..*",
      description = "Logs to add, and to watch as they grow.")
  List<Path> paths = new ArrayList<>();

  @Option(
      names = "--db",
      paramLabel = "FILE",
      description = "The library (the one in your data folder).")
  @Nullable Path db;

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "The port; 0 is any free one (" + AppServer.USUAL_PORT + " if that is free).")
  @Nullable Integer port;

  @Option(
      names = "--host",
      paramLabel = "ADDRESS",
      description = "Let other computers in at this address; 0.0.0.0 is all (this computer alone).")
  @Nullable String host;

  @Option(names = "--no-open", description = "Do not open the browser.")
  boolean noOpen;

  @Override
  public int run(Terminal terminal) throws IOException {
    AppFolder folder = AppFolder.of(db != null ? db : AppFolder.usualLibrary());
    AppServer.Door door = new AppServer.Door(host, port, UUID.randomUUID().toString());
    try (AppServer server =
        new AppServer(
            folder, Installation.POSTGAME, door, line -> terminal.tell(TerminalText.safe(line)))) {
      terminal.out().write(server.address() + "\n");
      terminal.out().flush();
      if (!paths.isEmpty()) {
        server.open(paths);
      }
      if (!noOpen) {
        Browser.open(server.address().toString());
      }
      server.awaitQuit();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return 0;
  }
}
