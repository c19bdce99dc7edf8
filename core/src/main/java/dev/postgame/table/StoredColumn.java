package dev.postgame.table;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A column of a fixed table, and how an item fills it. */
public record StoredColumn<T>(String name, StoredType type, Function<T, @Nullable Object> value) {
  static <T> StoredColumn<T> text(String name, Function<T, @Nullable Object> value) {
    return new StoredColumn<>(name, StoredType.TEXT, value);
  }

  static <T> StoredColumn<T> whole(String name, Function<T, @Nullable Object> value) {
    return new StoredColumn<>(name, StoredType.WHOLE, value);
  }

  static <T> StoredColumn<T> number(String name, Function<T, @Nullable Object> value) {
    return new StoredColumn<>(name, StoredType.NUMBER, value);
  }

  static <T> StoredColumn<T> json(String name, Function<T, @Nullable Object> value) {
    return new StoredColumn<>(name, StoredType.JSON, value);
  }
}
