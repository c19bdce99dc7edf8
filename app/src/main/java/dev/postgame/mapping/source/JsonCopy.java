package dev.postgame.mapping.source;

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
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Copies JSON files into one file of JSON Lines, each row with its {@code _file} and {@code _line}.
 * DuckDB would tell neither, and would stop at the first fault in any file.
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

  private final Path path;
  private final OutputStream out;
  private final ProblemLog problems;
  private final ByteArrayOutputStream row = new ByteArrayOutputStream();
  private long rows;
  private int longestRow;

  JsonCopy(Path path, ProblemLog problems) throws IOException {
    this.path = path;
    this.out = new BufferedOutputStream(Files.newOutputStream(path), 1 << 16);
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

  /** Returns the query that reads the copy once it is closed, if it has any rows. */
  Optional<String> query() {
    // Every row is sampled, no date is guessed at, and rare fields do not make an object a map.
    String query =
        "SELECT * REPLACE (_file::INTEGER AS _file) FROM read_json("
            + Sql.literal(path.toString())
            + ", format = 'newline_delimited', records = true, sample_size = -1,"
            + " dateformat = 'iso', timestampformat = 'iso',"
            + " field_appearance_threshold = 0, ignore_errors = true, maximum_object_size = "
            + Math.max(1 << 22, longestRow + 1)
            + ")";
    return rows == 0 ? Optional.empty() : Optional.of(query);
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
    row.writeTo(out);
    longestRow = Math.max(longestRow, row.size());
    rows++;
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
