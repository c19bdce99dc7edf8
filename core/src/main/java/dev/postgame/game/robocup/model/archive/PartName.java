package dev.postgame.game.robocup.model.archive;

import dev.postgame.game.robocup.model.referee.PlayPeriod;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What can be read from a name such as {@code 2030-05-01_10-30-00_Red_vs_Blue_half2-to}, however it
 * was mistyped.
 *
 * @param stem the name without the half and what follows it
 * @param teams both as they are spelt, or none
 * @param half 0 if the name has none
 * @param remark what follows the half and is not understood, or stands in its place
 * @param exact whether the name has the archive's form
 */
public record PartName(
    String stem,
    @Nullable LocalDate date,
    @Nullable LocalTime time,
    List<String> teams,
    int half,
    int timeouts,
    boolean shootout,
    boolean test,
    @Nullable String field,
    String remark,
    boolean exact) {
  private static final int LONGEST = 255;
  private static final Pattern EXACT =
      Pattern.compile(
          "\\d{4}-\\d\\d-\\d\\d_(\\d\\d-\\d\\d-\\d\\d|xx-xx-00)_\\S.*_vs_.*[^-_ ]_half\\d([-_].*)?");
  private static final Pattern START =
      Pattern.compile(
          "(\\d{4})[-_.]?(\\d\\d?)[-_.]?(\\d\\d?)(?:[-_ T](?:xx-xx-00|(\\d\\d?)[-:.]?(\\d\\d)(?:[-:.]?\\d\\d)?))?(?:[-_ ]+|$)");
  private static final Pattern HALF =
      Pattern.compile(
          "(?i)(.*)(?:^|[-_ ])(?:h(?:alf|alve|af|lf|al|laf|afl|allf|alff|albzeit)[-_ ]?([1-9])|([12])(?:st|nd)[-_ ]?half|(?=penalt|shoot-?out))(.*)");
  private static final Pattern VERSUS = Pattern.compile("(?i)[-_ ](?:vs\\.?|v|versus)[-_ ]");
  private static final Pattern REMARK = Pattern.compile("(?i)(.+)_([^_]*(?:test|\\d)[^_]*)");
  private static final Pattern TIMEOUT = Pattern.compile("(?i)(?:to|timeout)([1-9]?)");
  private static final Pattern SHOOTOUT =
      Pattern.compile("(?i)penalty|penalties|shootout|shoot|out|pso");

  /** The order of play. */
  public static final Comparator<PartName> ORDER =
      Comparator.comparing(PartName::shootout)
          .thenComparingInt(PartName::half)
          .thenComparingInt(PartName::timeouts)
          .thenComparing(PartName::label);

  public static PartName parse(String wholeName) {
    String name = wholeName.length() > LONGEST ? wholeName.substring(0, LONGEST) : wholeName;
    Matcher start = START.matcher(name);
    boolean dated = start.lookingAt();
    Matcher part =
        HALF.matcher(
            name.replaceFirst("(?i)(\\d)([-_ ](?:to\\d?[-_ ])?)(?=penalt|shoot-?out)", "$1$2\0"));
    boolean hasPart = part.matches();
    String stem = hasPart ? part.group(1) : name;
    String suffix = hasPart ? part.group(4).replace("\0", "") : "";
    int half = !hasPart ? 0 : number(part.group(2) == null ? part.group(3) : part.group(2), 0);
    List<String> teams =
        teams(
            stem.substring(dated ? Math.min(start.end(), stem.length()) : 0),
            dated && hasPart && start.group(4) != null);
    Matcher remarked = REMARK.matcher(teams.isEmpty() || hasPart ? "" : teams.get(1));
    List<String> remarks = new ArrayList<>();
    if (remarked.matches()) {
      teams = List.of(teams.get(0), remarked.group(1));
      remarks.add(remarked.group(2));
    }
    int timeouts = 0;
    boolean shootout = false;
    String field = null;
    for (String word : suffix.split("[-_ ]+", -1)) {
      Matcher timeout = TIMEOUT.matcher(word);
      if (timeout.matches()) {
        timeouts = number(timeout.group(1), 1);
      } else if (SHOOTOUT.matcher(word).matches()) {
        shootout = true;
      } else if (word.matches("[A-Z]")) {
        field = word;
      } else if (!word.isEmpty() && !word.equalsIgnoreCase("test")) {
        remarks.add(word);
      }
    }
    String remark = String.join("-", remarks);
    boolean test =
        (suffix + remark + (teams.isEmpty() ? name : "")).toLowerCase(Locale.ROOT).contains("test");
    LocalDate date = dated ? date(start) : null;
    LocalTime time = dated ? time(start) : null;
    boolean exact =
        EXACT.matcher(name).matches()
            && date != null
            && (time != null || name.contains("xx-xx"))
            && remark.isEmpty()
            && !teams.isEmpty();
    return new PartName(
        stem, date, time, teams, half, timeouts, shootout, test, field, remark, exact);
  }

  /** Without a "vs", two words between a time and a half can only be the teams. */
  private static List<String> teams(String text, boolean framed) {
    String[] names = VERSUS.split(text, 2);
    if (names.length != 2 && framed) {
      names = text.split(text.contains("_") ? "_" : "-", -1);
    }
    List<String> teams =
        Stream.of(names).map(name -> name.replaceAll("^[-_ ]+|[-_ ]+$", "")).toList();
    return teams.size() == 2 && !teams.contains("") ? teams : List.of();
  }

  private static int number(@Nullable String digits, int fallback) {
    return digits == null || digits.isEmpty() ? fallback : Integer.parseInt(digits);
  }

  private static @Nullable LocalDate date(Matcher start) {
    return ValidDates.date(
        number(start.group(1), 0), number(start.group(2), 0), number(start.group(3), 0));
  }

  private static @Nullable LocalTime time(Matcher start) {
    return ValidDates.time(number(start.group(4), -1), number(start.group(5), 0));
  }

  public boolean hasPart() {
    return half > 0 || shootout;
  }

  /** Returns whether the name is unlikely to be anything but a game's. */
  public boolean isGame() {
    return !teams.isEmpty() ? hasPart() || time != null : hasPart() && date != null;
  }

  /** Returns the period of play that the part holds, as {@link PlayPeriod} labels it. */
  public String period() {
    return shootout ? PlayPeriod.SHOOTOUT : PlayPeriod.label(half, timeouts);
  }

  /** Returns the part's name within its game, such as {@code half2-to}. */
  public String label() {
    if (!hasPart()) {
      return remark.isEmpty() ? "game" : remark;
    }
    String play =
        half == 0
            ? PlayPeriod.SHOOTOUT
            : PlayPeriod.label(half, timeouts) + (shootout ? "_penalty" : "");
    return play
        + (remark.isEmpty() ? "" : "-" + remark)
        + (test && !remark.contains("test") ? "-test" : "");
  }

  /** Returns the name in the archive's form, with a placeholder for what is not known. */
  public String corrected() {
    String part =
        shootout
            ? "half" + (half == 0 ? 2 : half) + "_penalty"
            : half == 0 ? "half1" : PlayPeriod.label(half, timeouts);
    return (date == null ? "YYYY-MM-DD" : date)
        + "_"
        + (time == null ? "hh-mm" : time.toString().replace(':', '-'))
        + "-00_"
        + String.join("_vs_", teams.isEmpty() ? List.of("TEAM1", "TEAM2") : teams)
        + "_"
        + part
        + (test ? "-test" : "");
  }

  /** Returns this name with what it lacks taken from another of the same game. */
  public PartName completedBy(PartName other) {
    return new PartName(
        stem,
        date == null ? other.date : date,
        time == null ? other.time : time,
        teams.isEmpty() ? other.teams : teams,
        half,
        timeouts,
        shootout,
        test,
        field,
        remark,
        exact);
  }
}
