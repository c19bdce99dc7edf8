package dev.postgame.mapping;

import static java.util.Objects.requireNonNull;

import dev.postgame.mapping.convert.ConvertedReplay;
import dev.postgame.model.Report;
import dev.postgame.output.folder.AtomicFile;
import dev.postgame.output.folder.FileNames;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.input.TeeInputStream;
import org.jspecify.annotations.Nullable;

/** Holds each converted replay in a temporary file, until its report has come through in order. */
public final class ReplayCopies implements Closeable {
  private record Key(@Nullable String source, String id, Set<String> files) {}

  private final Map<Key, Path> waiting = new ConcurrentHashMap<>();
  private final FileNames names = new FileNames();

  /** Returns a stream that leaves a copy of what is read from it. */
  InputStream copying(String game, String source, ConvertedReplay replay) throws IOException {
    replay.tagWith(game);
    Path copy = Files.createTempFile("postgame", ".jsonl");
    copy.toFile().deleteOnExit();
    waiting.put(new Key(source, replay.id(), Set.copyOf(replay.fileNames())), copy);
    return new TeeInputStream(replay, Files.newOutputStream(copy), true);
  }

  /** Returns whether the match was read through a mapping, and is still to be written. */
  public boolean has(Report match) {
    return waiting.containsKey(keyOf(match));
  }

  /** Writes a match's replay into a folder, named by its id. */
  public void writeInto(Path folder, Report match) throws IOException {
    Path copy = take(match);
    AtomicFile.write(
        folder.resolve(names.unique(match.id()) + ".jsonl"), out -> Files.copy(copy, out));
    Files.delete(copy);
  }

  /** Writes a match's replay. */
  public void writeTo(Writer out, Report match) throws IOException {
    Path copy = take(match);
    try (Reader in = Files.newBufferedReader(copy)) {
      in.transferTo(out);
    }
    Files.delete(copy);
  }

  private Path take(Report match) {
    return requireNonNull(waiting.remove(keyOf(match)));
  }

  private static Key keyOf(Report match) {
    return new Key(match.source(), match.id(), Set.copyOf(match.files()));
  }

  @Override
  public void close() throws IOException {
    for (Path copy : waiting.values()) {
      Files.deleteIfExists(copy);
    }
  }
}
