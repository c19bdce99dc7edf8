package dev.postgame.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.postgame.ReportFormat;
import dev.postgame.output.text.TerminalPage;
import java.io.BufferedWriter;
import java.io.Console;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.FileSystemException;
import java.util.Locale;
import java.util.Objects;

/**
 * The streams of one invocation, and what is known of where they lead.
 *
 * @param out results; unlike {@code System.out}, it throws when the disk is full or the pipe is
 *     closed
 * @param err progress and problems
 * @param width the columns that text may use
 * @param colour whether results may be coloured
 * @param onScreen whether {@code out} is a terminal, so that a person reads the results
 * @param live whether {@code err} is a terminal, on which progress can be shown
 */
public record Terminal(
    InputStream in,
    OutputStream rawOut,
    Writer out,
    PrintWriter err,
    int width,
    boolean colour,
    boolean onScreen,
    boolean live) {
  private static final int DEFAULT_WIDTH = 100;

  /** Returns one that is no terminal at all, such as a test's. */
  public static Terminal of(InputStream in, OutputStream out, OutputStream err) {
    return new Terminal(
        in,
        out,
        writer(out),
        new PrintWriter(writer(err), true),
        DEFAULT_WIDTH,
        false,
        false,
        false);
  }

  /**
   * Java cannot tell one stream's kind from another's, so the launcher passes which are terminals.
   */
  public static Terminal ofProcess() {
    String terminals = System.getProperty("postgame.terminals");
    boolean console = terminals == null && hasConsole();
    boolean windows = File.separatorChar == '\\';
    boolean understandsColour =
        windows ? System.getenv("WT_SESSION") != null : !"dumb".equals(System.getenv("TERM"));
    boolean onScreen = console || (terminals != null && terminals.contains("out"));
    boolean colour =
        onScreen && understandsColour && Objects.toString(System.getenv("NO_COLOR"), "").isEmpty();
    String columns = Objects.toString(System.getenv("COLUMNS"), "");
    int width =
        columns.matches("[1-9]\\d{0,3}") ? Math.max(40, Integer.parseInt(columns)) : DEFAULT_WIDTH;
    OutputStream out = new FileOutputStream(FileDescriptor.out);
    PrintWriter err = new PrintWriter(writer(new FileOutputStream(FileDescriptor.err)), true);
    return new Terminal(
        System.in,
        out,
        writer(out),
        err,
        width,
        colour,
        onScreen,
        console || (terminals != null && terminals.contains("err")));
  }

  private static Writer writer(OutputStream out) {
    return new BufferedWriter(new OutputStreamWriter(out, UTF_8), 1 << 16);
  }

  @SuppressWarnings("SystemConsoleNull") // On Java 22 to 24 there always is one, so it is asked.
  private static boolean hasConsole() {
    Console console = System.console();
    try {
      return console != null && (Boolean) Console.class.getMethod("isTerminal").invoke(console);
    } catch (ReflectiveOperationException beforeJava22) {
      return true;
    }
  }

  public static boolean isClosedPipe(IOException failure) {
    return !(failure instanceof FileSystemException)
        && String.valueOf(failure.getMessage()).toLowerCase(Locale.ROOT).contains("pipe");
  }

  /** Returns this terminal with results that are dropped once nobody reads them. */
  public Terminal ignoringClosedPipe() {
    OutputStream patient =
        new FilterOutputStream(rawOut) {
          @Override
          public void write(byte[] bytes, int offset, int length) throws IOException {
            try {
              rawOut.write(bytes, offset, length);
            } catch (IOException e) {
              if (!isClosedPipe(e)) {
                throw e;
              }
            }
          }
        };
    return new Terminal(in, patient, writer(patient), err, width, colour, onScreen, live);
  }

  public TerminalPage page() {
    return new TerminalPage(out, width, colour);
  }

  public ReportFormat text() {
    return ReportFormat.text().terminal(width, colour);
  }

  /** Writes a line to standard error, over the progress line if there is one. */
  public void tell(String line) {
    synchronized (err) {
      err.print((live ? "\r" + " ".repeat(ProgressLine.WIDTH) + "\r" : "") + line + "\n");
      err.flush();
    }
  }
}
