package dev.postgame.input;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Knows by their content the files that people take for logs, and says what to do with each. */
public final class UnsupportedFormats {
  public static final String UNKNOWN = "it is not a log of any game that Postgame knows";

  /** Ends a message about a file that may be a game's own telemetry. */
  public static final String MAPPING_HINT =
      "; for a game's own JSON, CSV or Parquet, give --mapping FILE; postgame mapping PATH drafts one";

  private static final String DEMO =
      "a demo recording, which Postgame cannot read; give it the server's log instead";
  private static final String RAR = "a RAR archive, which Postgame cannot open; unpack it first";
  private static final String OFFICE =
      "a workbook or document, which Postgame cannot read; save a table as CSV";

  /** Where a zip has the name of its first entry. */
  private static final int FIRST_NAME_OFFSET = 30;

  private static final List<String> FIRST_NAMES_IN_OFFICE_FILES =
      List.of("[Content_Types].xml", "_rels/", "docProps/", "xl/", "mimetypeapplication/");

  private UnsupportedFormats() {}

  /** Returns what such a file is, and what to do with it; null for any other file. */
  public static @Nullable String describe(FileHead head) {
    if (head.has(0, "PBDEMS2") || head.has(0, "HL2DEMO")) {
      return DEMO;
    }
    if (head.has(0, "Rar!\u001a\u0007")) {
      return RAR;
    }
    boolean office =
        head.has(0, "\u00d0\u00cf\u0011\u00e0")
            || (head.has(0, "PK\3\4")
                && FIRST_NAMES_IN_OFFICE_FILES.stream()
                    .anyMatch(name -> head.has(FIRST_NAME_OFFSET, name)));
    return office ? OFFICE : null;
  }

  /** As above, for a file whose content tells nothing. */
  public static @Nullable String describeByName(InputFile file) {
    return switch (file.extension()) {
      case "dem" -> DEMO;
      case "rar" -> RAR;
      case "xlsx", "xls", "ods" -> OFFICE;
      default -> null;
    };
  }
}
