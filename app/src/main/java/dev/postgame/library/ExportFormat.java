package dev.postgame.library;

/** What tables can be exported as. */
public enum ExportFormat {
  PARQUET,
  CSV
}
