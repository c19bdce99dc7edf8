package dev.postgame.mapping.source;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.postgame.input.InputFile;
import dev.postgame.input.LineReader;
import dev.postgame.input.TextDecoder;
import dev.postgame.library.store.Sql;
import dev.postgame.model.Problem;
import dev.postgame.spi.ProblemLog;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Copies JSON files into JSON Lines, each row with its {@code _file} and {@code _line}. DuckDB
 * would tell neither, and would stop at the first fault in any file.
 */
final class JsonCopy implements Closeable {
  private static final Pattern START = Pattern.compile("\\s*(\\{|\\[\\s*[{\\]])");
  private static final Pattern OBJECT_ON_A_LINE = Pattern.compile("(?m)^\\{.*}[ \\t]*\\R");
  private static final Set<String> EXTENSIONS = Set.of("json", "jsonl", "ndjson");
  private static final JsonFactory JSON =
      JsonFactory.builder()
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .enable(
              JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS,
              JsonReadFeature.ALLOW_TRAILING_COMMA,
              JsonReadFeature.ALLOW_JAVA_COMMENTS)
          .build();

  /**
   * DuckDB holds 2,048 rows in memory at once, however long they are. So rows longer than this are
   * split over several tables, each of about {@link #PART_BYTES}.
   */
  private static final int SHORT_ROW_BYTES = 2048;

  private static final int PART_BYTES = 4 << 20;

  private final LogDatabase db;
  private final ProblemLog problems;
  private final ByteArrayOutputStream row = new ByteArrayOutputStream();
  private final List<Path> parts = new ArrayList<>();
  private OutputStream out = OutputStream.nullOutputStream();
  private long partRows;
  private long partBytes;
  private int longestRow;

  JsonCopy(LogDatabase db, ProblemLog problems) {
    this.db = db;
    this.problems = problems;
  }

  static boolean isJson(InputFile file, String head) {
    return EXTENSIONS.contains(file.extension()) || START.matcher(head).lookingAt();
  }

  void add(InputFile file, String head, int number) throws IOException {
    if (!head.stripLeading().startsWith("[") && OBJECT_ON_A_LINE.matcher(head).find()) {
      addLines(file, number);
    } else {
      addDocument(file, number);
    }
  }

  /** Once it is closed, returns a query for each part of the copy. All have the same columns. */
  List<String> queries() throws SQLException {
    // Every row is sampled, no date is guessed at, and rare fields do not make an object a map.
    String detected =
        query(parts, "sample_size = -1, maximum_sample_files = -1, field_appearance_threshold = 0");
    if (parts.size() <= 1) {
      return parts.isEmpty() ? List.of() : List.of(detected);
    }
    String columns =
        db.describe(detected).entrySet().stream()
            .map(column -> Sql.literal(column.getKey()) + ": " + Sql.literal(column.getValue()))
            .collect(joining(", ", "columns = {", "}"));
    return parts.stream().map(part -> query(List.of(part), columns)).toList();
  }

  private String query(List<Path> files, String columns) {
    return """
        SELECT * REPLACE (_file::INTEGER AS _file) FROM read_json(%s, format = 'newline_delimited',
          records = true, dateformat = 'iso', timestampformat = 'iso', ignore_errors = true,
          hive_partitioning = false, maximum_object_size = %s, %s)"""
        .formatted(
            files.stream().map(file -> Sql.literal(file.toString())).toList(),
            Math.max(PART_BYTES, longestRow + 1),
            columns);
  }

  private void addLines(InputFile file, int number) throws IOException {
    try (LineReader lines = file.lines()) {
      while (lines.next()) {
        try (JsonParser in = JSON.createParser(lines.text())) {
          while (in.nextToken() != null) {
            addRow(in, file, number, lines.number());
          }
        } catch (JsonProcessingException e) {
          problems.skip(file.name(), lines.number(), "malformed", reason(e) + "; it was skipped");
        }
      }
    }
  }

  private void addDocument(InputFile file, int number) throws IOException {
    long line = 0;
    try (JsonParser in = JSON.createParser(TextDecoder.asUtf8(file.open()))) {
      for (JsonToken token = in.nextToken(); token != null; token = in.nextToken()) {
        if (token != JsonToken.START_ARRAY && token != JsonToken.END_ARRAY) {
          line = Math.max(line + 1, in.currentTokenLocation().getLineNr());
          addRow(in, file, number, line);
        }
      }
    } catch (JsonProcessingException e) {
      problems.error(
          file.name(),
          e.getLocation() == null ? 0 : e.getLocation().getLineNr(),
          "malformed",
          reason(e) + "; the rest of the file was not read");
    }
  }

  private void addRow(JsonParser in, InputFile file, int number, long line) throws IOException {
    if (!in.isExpectedStartObjectToken()) {
      in.skipChildren();
      problems.skip(file.name(), line, "malformed", "this is not a JSON object; it was skipped");
      return;
    }
    row.reset();
    try (JsonGenerator json = JSON.createGenerator(row)) {
      json.writeStartObject();
      json.writeNumberField("_file", number);
      json.writeNumberField("_line", line);
      while (!json.getOutputContext().inRoot()) {
        copyToken(in, json);
      }
    }
    row.write('\n');
    if (parts.isEmpty() || partBytes > Math.max(PART_BYTES, partRows * SHORT_ROW_BYTES)) {
      beginPart();
    }
    row.writeTo(out);
    longestRow = Math.max(longestRow, row.size());
    partBytes += row.size();
    partRows++;
  }

  private void beginPart() throws IOException {
    out.close();
    Path part = db.newFile();
    out = new BufferedOutputStream(Files.newOutputStream(part), 1 << 16);
    parts.add(part);
    partRows = 0;
    partBytes = 0;
  }

  private static void copyToken(JsonParser in, JsonGenerator json) throws IOException {
    JsonToken token = in.nextToken();
    if (token == JsonToken.FIELD_NAME && Relation.ADDED.contains(in.currentName())) {
      json.writeFieldName(in.currentName() + "_");
    } else if (token.isNumeric()) {
      json.writeNumber(Character.isDigit(lastOf(in)) ? in.getText() : "null");
    } else {
      json.copyCurrentEvent(in);
    }
  }

  /** Only NaN and Infinity end in a letter. */
  private static char lastOf(JsonParser number) throws IOException {
    return number.getTextCharacters()[number.getTextOffset() + number.getTextLength() - 1];
  }

  private static String reason(JsonProcessingException failure) {
    String message = failure.getOriginalMessage();
    return message.contains("end-of-input")
        ? "the JSON is cut off"
        : "this is not JSON: " + Problem.quote(message);
  }

  @Override
  public void close() throws IOException {
    out.close();
  }
}
