package dev.postgame.mapping.draft;

import dev.postgame.library.store.Sql;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Guesses which field is the time, and how it counts. */
final class TimeGuess {
  private static final int USUAL_TICK_RATE = 60;

  private static final Map<String, String> UNITS_BY_WORD =
      Map.of(
          "ms|msecs?|millis|milliseconds", "ms",
          "s|secs?|seconds?", "s",
          "us|micros|microseconds", "us",
          "ns|nanos|nanoseconds", "ns",
          "mins?|minutes", "min");

  private static final List<String> FORMATS =
      Stream.concat(
              Stream.of("%d/%m/%Y", "%m/%d/%Y", "%d.%m.%Y", "%d-%m-%Y", "%m-%d-%Y")
                  .flatMap(
                      date ->
                          Stream.of(" %H:%M:%S", " %H:%M:%S.%f", " %I:%M:%S %p", " %H:%M")
                              .map(date::concat)),
              Stream.of("%Y.%m.%d-%H.%M.%S", "%Y.%m.%d-%H.%M.%S:%g", "%M:%S", "%M:%S.%f"))
          .toList();

  private final LogSample sample;
  private final SampledField time;

  private TimeGuess(LogSample sample, SampledField time) {
    this.sample = sample;
    this.time = time;
  }

  /** Returns the likeliest of the times that nearly as many rows have as have any. */
  static Optional<TimeGuess> of(LogSample sample) {
    List<TimeGuess> guesses =
        sample
            .named(FieldNames.TIME)
            .map(field -> new TimeGuess(sample, field))
            .filter(guess -> guess.isNumber() || guess.isStandard() || !guess.formats().isEmpty())
            .toList();
    double most = guesses.stream().mapToDouble(TimeGuess::share).max().orElse(0);
    return guesses.stream().filter(guess -> guess.share() >= 0.9 * most).findFirst();
  }

  SampledField field() {
    return time;
  }

  double share() {
    return sample.shareWith(time);
  }

  void write(SampledField match, DraftText draft) {
    if (!isNumber() && sample.reads(time, "nullif(" + time.sql() + " LIKE '1970-01-%', false)")) {
      draft.value(
          "time",
          "epoch_ms(" + time.value() + "::TIMESTAMP)",
          "its dates are in January 1970, so they are probably Unix seconds stored as milliseconds");
      draft.value("time_unit", "s", "");
      return;
    }
    draft.value("time", time.value(), "such as " + sample.counts(time).keySet().iterator().next());
    if (isNumber()) {
      writeUnit(match, draft);
    } else if (!isStandard()) {
      List<String> formats = formats();
      draft.value(
          "time_format",
          formats.get(0),
          formats.size() == 1 ? "" : "CHECK: these dates also fit " + formats.get(1));
    }
  }

  private void writeUnit(SampledField match, DraftText draft) {
    String number = LogSample.number(time);
    double start = sample.medianBy(match, "min(" + number + ")");
    double span = sample.medianBy(match, "max(%1$s) - min(%1$s)".formatted(number));
    if (FieldNames.squashed(time.path()).matches(".*(tick|frame)s?(no|num|number)?")) {
      Optional<SampledField> rate = sample.first(FieldNames.TICK_RATE).filter(sample::isNumber);
      draft.line(
          "ticks_per_second: "
              + rate.map(field -> sample.counts(field).keySet().iterator().next())
                  .orElse(String.valueOf(USUAL_TICK_RATE)),
          rate.map(field -> "from " + field.path()).orElse("CHECK: the logs do not say"));
    } else {
      Optional<String> stated = unitInName().or(() -> unixUnit(start));
      draft.value(
          "time_unit",
          stated.orElseGet(() -> unitBySpan(match, span)),
          stated.isPresent()
              ? ""
              : String.format(
                  Locale.ROOT, "CHECK: a guess, since a match's times span about %,.0f", span));
    }
    if (start > span && unixUnit(start).isEmpty()) {
      draft.line("start_at_first_event: true", "the clock does not seem to start with the match");
    }
  }

  private Optional<String> unitInName() {
    String ending = FieldNames.squashed(time.path());
    return UNITS_BY_WORD.entrySet().stream()
        .filter(
            unit ->
                ending.matches(
                    "((.*(time|stamp|elapsed|clock|offset|start|match|game)|ts?)(in)?)?(%s)"
                        .formatted(unit.getKey())))
        .filter(unit -> !ending.equals("ts"))
        .map(Map.Entry::getValue)
        .findFirst();
  }

  /** From 2001 to 2096, a Unix time's size gives its unit away. */
  private static Optional<String> unixUnit(double time) {
    List<String> units = List.of("s", "ms", "us", "ns");
    return units.stream()
        .filter(unit -> Math.abs(time / Math.pow(1000, units.indexOf(unit)) - 2.5e9) < 1.5e9)
        .findFirst();
  }

  /** No match is taken to last three hours, or to log less than once a minute. */
  private String unitBySpan(SampledField match, double span) {
    double step = span / sample.medianBy(match, "count(DISTINCT " + time.sql() + ")");
    boolean fractions = sample.share(time, value -> value.matches(".*[.,].*")) > 0;
    if (span > 3 * 3600e3) {
      return "us";
    }
    return span > 3 * 3600 || (step > 60 && !fractions) ? "ms" : "s";
  }

  private boolean isNumber() {
    return sample.isNumber(time);
  }

  private boolean isStandard() {
    return sample.reads(
        time,
        "nullif(regexp_matches(%s, '^(\\d{4}[-/]\\d\\d?[-/]\\d\\d?[T ]\\d|\\d+:\\d\\d:[\\d.]+$)'), false)"
            .formatted(time.sql()));
  }

  /** Returns those that read the most cells. */
  private List<String> formats() {
    List<Double> read =
        FORMATS.stream()
            .map(format -> "count(try_strptime(%s, %s))".formatted(time.sql(), Sql.literal(format)))
            .map(sample::measure)
            .toList();
    double most = Math.max(0.9 * share() * sample.rows(), read.stream().reduce(0.0, Math::max));
    return FORMATS.stream().filter(format -> read.get(FORMATS.indexOf(format)) >= most).toList();
  }
}
