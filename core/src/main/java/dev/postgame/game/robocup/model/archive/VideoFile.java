package dev.postgame.game.robocup.model.archive;

import dev.postgame.input.InputFile;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A video, which is known by its name and never opened. */
public record VideoFile(
    InputFile file,
    PartName name,
    @Nullable String part,
    @Nullable String field,
    @Nullable String camera) {
  private static final Pattern FILMED =
      Pattern.compile(
          "(?i)(.*?)(?:[-_ ]Field[-_ ]?([A-Z0-9])(?:[-_ ](.*))?|[-_ ]((?:GoPro|PiCam).*))");

  /** The part is that of the folder that the video lies in, if it lies in one. */
  public static VideoFile of(InputFile file, @Nullable PartName folder) {
    Matcher filmed = FILMED.matcher(file.stem());
    boolean labelled = filmed.matches();
    PartName name = PartName.parse(labelled ? filmed.group(1) : file.stem());
    PartName part = name.hasPart() || folder == null ? name : folder;
    String field =
        labelled && filmed.group(2) != null
            ? filmed.group(2).toUpperCase(Locale.ROOT)
            : name.field();
    String camera = !labelled ? null : filmed.group(3) == null ? filmed.group(4) : filmed.group(3);
    return new VideoFile(
        file,
        name,
        part.hasPart() ? part.label() : null,
        field == null && folder != null ? folder.field() : field,
        camera);
  }
}
