package dev.postgame.library;

import dev.postgame.library.store.LibraryException;
import dev.postgame.library.store.LibraryFiles;
import dev.postgame.library.store.Sql;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.duckdb.DuckDBConnection;

/**
 * A library that stays open for many threads. Writers take turns. A reader never waits for one, and
 * sees what was committed when it began.
 */
public final class SharedLibrary implements AutoCloseable {
  private final Path file;
  private final DuckDBConnection open;
  private final Lock writing = new ReentrantLock(true);
  private final List<Runnable> listeners = new CopyOnWriteArrayList<>();

  /** Makes the library if there is none. */
  public SharedLibrary(Path file) throws IOException {
    this.file = file;
    try {
      LibraryFiles.createIfAbsent(file);
      open = LibraryFiles.openToWrite(file);
      // Users' SQL runs here too, and must reach no other file.
      Sql.run(open, "SET enable_external_access = false");
    } catch (SQLException e) {
      throw LibraryException.of(file, e);
    }
  }

  public Library library() {
    return new Library(file, List.of(), this);
  }

  /** Has the listener called after each writing, even one that failed: part of it may be stored. */
  public void afterWriting(Runnable listener) {
    listeners.add(listener);
  }

  <T> T read(Library.Work<T> work) throws SQLException, IOException {
    try (DuckDBConnection db = open.duplicate()) {
      Sql.run(db, "BEGIN TRANSACTION READ ONLY");
      return work.on(db);
    }
  }

  <T> T write(Library.Work<T> work) throws SQLException, IOException {
    try {
      writing.lockInterruptibly();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("the writing was stopped before it began");
    }
    try (DuckDBConnection db = open.duplicate()) {
      // An earlier writer may have raised it for its last commit.
      Sql.run(db, "SET max_vacuum_tasks = 0");
      return work.on(db);
    } finally {
      writing.unlock();
      listeners.forEach(Runnable::run);
    }
  }

  /** Waits for the writer. */
  @Override
  public void close() {
    writing.lock();
    try {
      open.close();
    } catch (SQLException e) {
      throw LibraryException.of(file, e);
    } finally {
      writing.unlock();
    }
  }
}
