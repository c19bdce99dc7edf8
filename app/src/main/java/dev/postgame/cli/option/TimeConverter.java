package dev.postgame.cli.option;

import dev.postgame.model.Times;
import picocli.CommandLine;

/** Reads a time such as {@code 1:23} or {@code 83s} as milliseconds. */
public final class TimeConverter implements CommandLine.ITypeConverter<Long> {
  @Override
  public Long convert(String text) {
    try {
      return Times.parse(text);
    } catch (IllegalArgumentException e) {
      throw new CommandLine.TypeConversionException(e.getMessage());
    }
  }
}
