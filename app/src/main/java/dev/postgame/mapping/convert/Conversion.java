package dev.postgame.mapping.convert;

import dev.postgame.input.InputFile;
import dev.postgame.mapping.model.Mapping;
import dev.postgame.mapping.source.LogDatabase;
import dev.postgame.spi.InputException;
import dev.postgame.spi.ProblemLog;
import java.io.IOException;
import java.io.OutputStream;
import java.sql.SQLException;
import java.util.List;

/**
 * Turns logs into replays, in two passes over their rows. The first groups them, which gives the
 * headers and what is left out. The second sorts them, and writes each as a line.
 */
public final class Conversion {
  /** Takes each match in turn. */
  public interface Receiver {
    void accept(ConvertedReplay replay) throws IOException;
  }

  private final Mapping mapping;
  private final List<InputFile> files;
  private final LogDatabase db;

  private Conversion(Mapping mapping, List<InputFile> files, LogDatabase db) {
    this.mapping = mapping;
    this.files = files;
    this.db = db;
  }

  /** Converts files whose matches lie among themselves. */
  public static void run(
      Mapping mapping, List<InputFile> files, int threads, ProblemLog problems, Receiver receiver)
      throws IOException {
    try (LogDatabase db = LogDatabase.open(files, threads)) {
      try {
        new Conversion(mapping, files, db).run(problems, receiver);
      } catch (SQLException failure) {
        String code = LogDatabase.isLimit(failure) ? "limit" : Mapping.MISTAKE;
        throw new InputException(mapping.game().place().file(), 0, code, db.reason(failure));
      }
    } catch (SQLException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  private void run(ProblemLog problems, Receiver receiver) throws IOException, SQLException {
    Sources sources = new Sources(mapping, files, db, problems);
    Rosters rosters = new Rosters(mapping, sources, db);
    db.run("CREATE VIEW _events AS " + rosters.withIds(EventRows.query(mapping, sources, db)));
    EventGroups.create(mapping, files, db, problems);
    new LeftOutRows(mapping, files, db, problems).report();
    boolean teamsChange = rosters.addNamed();
    List<MatchHeaders.Header> headers = MatchHeaders.read(mapping, rosters, db, problems);
    try (SortedLines events = new SortedLines(mapping, teamsChange, db)) {
      while (events.anyLeft()) {
        ConvertedReplay replay = new ConvertedReplay(headers.get(events.match()), events, files);
        receiver.accept(replay);
        replay.transferTo(OutputStream.nullOutputStream());
      }
    }
  }
}
