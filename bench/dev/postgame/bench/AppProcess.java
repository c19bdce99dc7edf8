package dev.postgame.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.postgame.output.json.JsonValue;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.stream.Stream;

/** {@code postgame serve} in a 512 MB heap, and requests to it. */
final class AppProcess implements AutoCloseable {
  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final Process process;
  private final URI address;

  AppProcess(Path db, Path... watched) throws IOException {
    ProcessBuilder command =
        Benchmark.postgame(
            Stream.concat(
                    Stream.of("serve", "--db", db, "--port", 0, "--no-open"), Stream.of(watched))
                .toArray());
    command.environment().put("POSTGAME_OPTS", "-Xmx512m");
    process = command.redirectError(ProcessBuilder.Redirect.INHERIT).start();
    address = URI.create(process.inputReader(UTF_8).readLine());
  }

  <T> HttpResponse<T> get(String route, HttpResponse.BodyHandler<T> body)
      throws IOException, InterruptedException {
    return http.send(
        HttpRequest.newBuilder(address.resolve(route))
            .header("Authorization", address.getQuery().replace("token=", "Bearer "))
            .build(),
        body);
  }

  JsonValue json(String route) throws IOException, InterruptedException {
    return JsonValue.parse(get(route, HttpResponse.BodyHandlers.ofString()).body());
  }

  /** Waits until it has no task and its pages are made, and returns its status. */
  JsonValue awaitRest() throws IOException, InterruptedException {
    JsonValue status = json("/app/status");
    while (status.get("behind").flag() || !status.get("tasks").each(task -> task).isEmpty()) {
      Thread.sleep(200);
      status = json("/app/status");
    }
    return status;
  }

  Timing timing(double seconds) {
    return new Timing(seconds, Double.NaN, Timing.peakOf(process.toHandle()).orElse(Double.NaN));
  }

  @Override
  public void close() {
    process.destroy();
    process.onExit().join();
  }
}
