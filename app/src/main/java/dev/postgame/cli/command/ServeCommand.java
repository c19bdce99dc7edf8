package dev.postgame.cli.command;

import static java.util.Objects.requireNonNull;

import dev.postgame.cli.option.Installation;
import dev.postgame.cli.terminal.Browser;
import dev.postgame.cli.terminal.CommandException;
import dev.postgame.cli.terminal.ProblemReporter;
import dev.postgame.cli.terminal.Terminal;
import dev.postgame.output.TerminalText;
import dev.postgame.output.json.Json;
import dev.postgame.output.json.JsonValue;
import dev.postgame.output.json.ReportDecoder;
import dev.postgame.serve.AppServer;
import dev.postgame.serve.app.Refusal;
import dev.postgame.serve.app.Task;
import dev.postgame.serve.folder.AppFolder;
import dev.postgame.serve.folder.AppLock;
import dev.postgame.serve.folder.RunningApp;
import java.io.IOException;
import java.net.BindException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code postgame serve}. */
@Command(
    description = "Start the app, and open it in the browser. If it is running, open that.",
    footer = {"  postgame serve", "  postgame serve logs --db season.duckdb"})
public final class ServeCommand implements Subcommand {
  private static final String TOKEN_VARIABLE = "POSTGAME_TOKEN";
  private static final int LAST_PORT = 65_535;
  private static final int POLL_MS = 100;
  private static final int MOST_POLLS = 600;

  @Spec @Nullable CommandSpec command;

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
    if (port != null && (port < 0 || port > LAST_PORT)) {
      throw new ParameterException(
          requireNonNull(command).commandLine(), "--port must be from 0 to " + LAST_PORT);
    }
    if (host != null && !host.matches("[\\w.:\\[\\]-]+")) {
      throw new ParameterException(
          requireNonNull(command).commandLine(),
          "--host must be a name or number of this computer");
    }
    for (Path path : paths) {
      if (!Files.exists(path)) {
        throw new CommandException("there is no file or folder " + path);
      }
    }
    AppFolder folder = AppFolder.of(db != null ? db : AppFolder.usualLibrary());
    try {
      // An app that has the lock and no address is just starting, or quitting.
      for (int polls = 0; polls < MOST_POLLS; polls++) {
        try (AppLock lock = AppLock.take(folder)) {
          if (lock != null) {
            return serve(folder, lock, terminal);
          }
        }
        Optional<RunningApp> running = AppLock.holder(folder);
        if (running.isPresent()) {
          return handOver(running.get(), terminal);
        }
        Thread.sleep(POLL_MS);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return 0;
    }
    throw new CommandException(
        "another Postgame app has the library " + folder.library() + " open, and does not answer");
  }

  private int serve(AppFolder folder, AppLock lock, Terminal terminal)
      throws IOException, InterruptedException {
    AppServer.Access access = new AppServer.Access(host, port, token());
    try (AppServer server =
        new AppServer(
            folder,
            Installation.POSTGAME,
            access,
            line -> terminal.tell(TerminalText.safe(line)))) {
      Runtime.getRuntime().addShutdownHook(new Thread(server::close));
      if (!paths.isEmpty()) {
        Task adding = server.open(paths);
        new Thread(() -> tellOutcome(adding, terminal)).start();
      }
      lock.publish(server.address(), server.ownerKey());
      show(server.address(), terminal);
      terminal.tell(
          "Postgame is running on "
              + TerminalText.safe(folder.library().toString())
              + ". Press Quit on its page, or Ctrl+C here.");
      if (host != null) {
        terminal.tell(
            "Whoever has that address can read and change the library. The connection is not encrypted.");
      }
      server.awaitQuit();
      lock.withdraw();
    } catch (BindException e) {
      throw new CommandException(e.getMessage() + "; choose another with --port or --host");
    }
    return 0;
  }

  private static void tellOutcome(Task adding, Terminal terminal) {
    try {
      JsonValue result = JsonValue.parse(Json.text(adding.await()));
      Set<String> codes = ReportDecoder.problems(result.get("problems")).counts().keySet();
      terminal.tell(
          codes.equals(Set.of("no-match"))
              ? "There is no match yet. Postgame is watching for one."
              : ImportCommand.inWords(
                  ImportCommand.countsOf(
                      result, ProblemReporter.onStandardError(terminal, false))));
    } catch (Refusal | InterruptedException e) {
      terminal.tell(
          "postgame: the paths were not all added: "
              + TerminalText.safe(String.valueOf(e.getMessage())));
    }
  }

  private int handOver(RunningApp app, Terminal terminal) throws IOException {
    if (!paths.isEmpty()) {
      app.open(paths);
    }
    show(app.address(), terminal);
    terminal.tell(
        "Postgame is already running on this library"
            + (paths.isEmpty() ? "" : ", and has taken the paths")
            + (port == null && host == null ? "." : ". It keeps its own port and host."));
    return 0;
  }

  private void show(URI address, Terminal terminal) throws IOException {
    terminal.out().write(address + "\n");
    terminal.out().flush();
    if (!noOpen && !Browser.open(address.toString())) {
      terminal.tell("No browser could be started. Open the address above.");
    }
  }

  private static String token() {
    String stated = System.getenv(TOKEN_VARIABLE);
    if (stated != null && !stated.matches("[\\w-]{16,200}")) {
      throw new CommandException(
          TOKEN_VARIABLE + " must be 16 to 200 letters, digits, dashes or underscores");
    }
    return stated != null ? stated : AppServer.newSecret();
  }
}
