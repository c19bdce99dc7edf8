package dev.postgame.registry;

import dev.postgame.input.FileHead;
import dev.postgame.input.InputFile;
import dev.postgame.spi.LogFile;
import dev.postgame.writer.BrokenRuleException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;

/**
 * A file as a plug-in sees it while it recognises. Whatever it read of a stream would be lost to
 * the game that gets it.
 */
record HeadOnlyFile(InputFile file) implements LogFile {
  @Override
  public String name() {
    return file.name();
  }

  @Override
  public String fileName() {
    return file.fileName();
  }

  @Override
  public String source() {
    return file.source();
  }

  @Override
  public String location() {
    return file.location();
  }

  @Override
  public long size() {
    return file.size();
  }

  @Override
  public long modified() {
    return file.modified();
  }

  @Override
  public String head() throws IOException {
    return file.head();
  }

  @Override
  public InputStream open() throws IOException {
    ByteBuffer head = FileHead.of(file).bytes();
    byte[] bytes = new byte[head.remaining()];
    head.get(bytes);
    return new ByteArrayInputStream(bytes);
  }

  @Override
  public Lines lines() {
    throw new BrokenRuleException("recognise may read a file's head, and not its lines");
  }

  @Override
  public Rows rows() {
    throw new BrokenRuleException("recognise may read a file's head, and not its rows");
  }
}
