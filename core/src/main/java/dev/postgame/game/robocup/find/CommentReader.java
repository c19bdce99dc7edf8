package dev.postgame.game.robocup.find;

import dev.postgame.game.robocup.model.archive.ArchiveComment;
import dev.postgame.input.InputFile;
import dev.postgame.input.IoFailures;
import dev.postgame.input.LineReader;
import dev.postgame.spi.InputException;
import dev.postgame.spi.ProblemLog;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reads the {@code comments.txt} files of the archive. */
final class CommentReader {
  private static final int MOST_CHARS = 20_000;

  private CommentReader() {}

  /** Reads the comments of a folder. */
  static List<ArchiveComment> in(ArchiveFolder folder, @Nullable String part, ProblemLog problems) {
    List<ArchiveComment> comments = new ArrayList<>();
    for (ArchiveFolder.Found found : folder.files) {
      if (found.kind() == ArchiveLayout.Kind.COMMENT) {
        String level =
            found.section() != ArchivePath.Section.TOP
                ? found.section().name().toLowerCase(Locale.ROOT)
                : part == null ? "event" : "part";
        comments.add(
            new ArchiveComment(found.file().name(), level, part, text(found.file(), problems)));
      }
    }
    comments.removeIf(comment -> comment.text().isEmpty());
    return comments;
  }

  private static String text(InputFile file, ProblemLog problems) {
    StringBuilder text = new StringBuilder();
    try (LineReader lines = file.lines()) {
      while (text.length() <= MOST_CHARS && lines.next()) {
        text.append(lines.text().stripTrailing()).append('\n');
      }
    } catch (IOException e) {
      problems.add(IoFailures.unreadable(file.name(), e));
    } catch (InputException e) {
      problems.add(e.problem(file.name(), 0));
    }
    if (text.length() > MOST_CHARS) {
      text.setLength(MOST_CHARS);
      problems.note(
          file.name(),
          0,
          "list-cut",
          "only the first " + MOST_CHARS + " characters of the comment are shown");
    }
    return text.toString().strip();
  }
}
