package dev.postgame.game.robocup.model.archive;

import java.time.LocalDate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What can be read from a robot folder's name, such as {@code 3_35_Nao0022_300501-1125}.
 *
 * @param jersey 0 if unknown
 * @param collected the day on the robot's clock when the logs were collected
 */
public record RobotFolderName(
    int jersey,
    @Nullable String head,
    @Nullable String body,
    @Nullable String stamp,
    @Nullable LocalDate collected) {
  public static final RobotFolderName UNKNOWN = new RobotFolderName(0, null, null, null, null);
  private static final Pattern CURRENT =
      Pattern.compile(
          "(\\d\\d?)_(\\d{1,3})_(Nao\\d{4}|[A-Z]\\d[A-Z0-9]{10,})(?:_(\\d{6}-\\d{4}))?(?:[-_].*)?");
  private static final Pattern OLD = Pattern.compile("(\\d{6}-\\d{4})-(Nao\\d{4})(?:[-_].*)?");

  /** Returns null if the name has none of the known forms. */
  public static @Nullable RobotFolderName parse(String name) {
    Matcher current = CURRENT.matcher(name);
    if (current.matches()) {
      return new RobotFolderName(
          Integer.parseInt(current.group(1)),
          current.group(2),
          current.group(3),
          current.group(4),
          day(current.group(4)));
    }
    Matcher old = OLD.matcher(name);
    return old.matches()
        ? new RobotFolderName(0, null, old.group(2), old.group(1), day(old.group(1)))
        : null;
  }

  /** Returns the name in the archive's form, as far as its numbers can be made out. */
  public static String corrected(String name) {
    Matcher loose =
        Pattern.compile(
                "(?i)(\\d\\d?)[-_ ]+(\\d{1,3})[-_ ]+nao[-_ ]?(\\d{4})(?:[-_ ]+(\\d{6})[-_ ]?(\\d{4}))?")
            .matcher(name);
    return loose.lookingAt()
        ? loose.group(1)
            + "_"
            + loose.group(2)
            + "_Nao"
            + loose.group(3)
            + (loose.group(4) == null ? "" : "_" + loose.group(4) + "-" + loose.group(5))
        : "JERSEY_HEAD_NaoBODY_yyMMdd-hhmm";
  }

  private static @Nullable LocalDate day(@Nullable String stamp) {
    if (stamp == null) {
      return null;
    }
    int digits = Integer.parseInt(stamp.substring(0, 6));
    int year = digits / 10_000;
    return ValidDates.date(year + (year < 70 ? 2000 : 1900), digits / 100 % 100, digits % 100);
  }
}
