package dev.postgame.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/** What a whole process took. Processor time and memory are sampled, and memory only on Linux. */
record Timing(double seconds, double cpuSeconds, double peakMegabytes) {
  private static final int RUNS = 9;
  private static final int SAMPLE_MS = 25;

  /** One run of something that is timed, with whatever must be done before it. */
  interface Trial {
    Timing run() throws IOException, InterruptedException;
  }

  /**
   * Runs the commands in turn, once to warm the disk cache and then nine times, and returns each
   * one's medians.
   */
  static List<Timing> medians(List<ProcessBuilder> commands)
      throws IOException, InterruptedException {
    for (ProcessBuilder command : commands) {
      of(command);
    }
    return medians(RUNS, commands.stream().map(Timing::trial).toList());
  }

  /** Runs the trials in turn, so many times, and returns each one's medians. */
  static List<Timing> medians(int count, List<Trial> trials)
      throws IOException, InterruptedException {
    List<List<Timing>> runs = trials.stream().<List<Timing>>map(each -> new ArrayList<>()).toList();
    for (int run = 0; run < count; run++) {
      for (int i = 0; i < trials.size(); i++) {
        runs.get(i).add(trials.get(i).run());
      }
    }
    return runs.stream().map(Timing::median).toList();
  }

  static Trial trial(ProcessBuilder command) {
    return () -> of(command);
  }

  static Timing median(List<Timing> runs) {
    return new Timing(
        median(runs, Timing::seconds),
        median(runs, Timing::cpuSeconds),
        median(runs, Timing::peakMegabytes));
  }

  private static double median(List<Timing> runs, ToDoubleFunction<Timing> measure) {
    return runs.stream().mapToDouble(measure).sorted().toArray()[runs.size() / 2];
  }

  static Timing of(ProcessBuilder command) throws IOException, InterruptedException {
    return of(command, process -> List.of(process.toHandle()));
  }

  /** The processor time is the sum, and the memory the most, of the processes that do its work. */
  static Timing of(ProcessBuilder command, Function<Process, List<ProcessHandle>> working)
      throws IOException, InterruptedException {
    long start = System.nanoTime();
    Process process =
        command
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    Map<Long, Double> cpu = new HashMap<>();
    Map<Long, Double> peak = new HashMap<>();
    while (!process.waitFor(SAMPLE_MS, TimeUnit.MILLISECONDS)) {
      for (ProcessHandle each : working.apply(process)) {
        each.info()
            .totalCpuDuration()
            .ifPresent(used -> cpu.put(each.pid(), used.toMillis() / 1e3));
        peakOf(each).ifPresent(megabytes -> peak.put(each.pid(), megabytes));
      }
    }
    double seconds = (System.nanoTime() - start) / 1e9;
    if (process.exitValue() != 0) {
      throw new IOException(command.command() + " exited with " + process.exitValue());
    }
    return new Timing(
        seconds,
        cpu.values().stream().reduce(Double::sum).orElse(Double.NaN),
        peak.values().stream().reduce(Double::max).orElse(Double.NaN));
  }

  static Optional<Double> peakOf(ProcessHandle process) {
    try {
      return Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
          .filter(line -> line.startsWith("VmHWM"))
          .findFirst()
          .map(line -> Long.parseLong(line.replaceAll("\\D", "")) * 1024 / 1e6);
    } catch (IOException goneOrNotLinux) {
      return Optional.empty();
    }
  }
}
