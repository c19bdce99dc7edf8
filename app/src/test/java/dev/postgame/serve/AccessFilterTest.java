package dev.postgame.serve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.postgame.Corpus;
import dev.postgame.Postgame;
import dev.postgame.serve.folder.AppFolder;
import dev.postgame.serve.folder.RunningApp;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Speaks HTTP itself, since a client library would mend the headers. */
class AccessFilterTest {
  @RegisterExtension static final TestApp APP = new TestApp();

  private static final String BEARER = "Authorization: Bearer " + TestApp.TOKEN;

  private static int port() {
    return APP.server().address().getPort();
  }

  private static Socket send(int port, String request, String... headers) throws IOException {
    Socket socket = new Socket(InetAddress.getLoopbackAddress(), port);
    socket.setSoTimeout(120_000);
    List<String> lines = new ArrayList<>(List.of(request + " HTTP/1.1", "Connection: close"));
    lines.addAll(List.of(headers));
    if (lines.stream().noneMatch(line -> line.startsWith("Host:"))) {
      lines.add("Host: 127.0.0.1:PORT");
    }
    socket
        .getOutputStream()
        .write(
            (String.join("\r\n", lines).replace("PORT", "" + port) + "\r\n\r\n").getBytes(UTF_8));
    return socket;
  }

  private static int status(Socket sent) throws IOException {
    try (sent) {
      return Integer.parseInt(new String(sent.getInputStream().readNBytes(12), UTF_8).substring(9));
    }
  }

  private static int status(String request, String... headers) throws IOException {
    return status(send(port(), request, headers));
  }

  @Test
  void everyRouteNeedsTheToken() throws IOException {
    List<String> requests = new ArrayList<>(List.of("GET /nothing", "OPTIONS /", "HEAD /"));
    APP.server()
        .endpoints()
        .forEach(
            route ->
                requests.add(
                    route.method.name() + " " + route.path.replaceAll("[{<]\\w+[}>]", "x")));
    assertThat(requests).contains("POST /api/import", "POST /app/quit", "GET /assets/x/x");
    for (String request : requests) {
      assertThat(status(request)).as(request).isEqualTo(401);
      assertThat(
              status(
                  request + "?token=wrong",
                  "Authorization: Bearer wrong",
                  "Cookie: postgame-PORT=wrong"))
          .as(request)
          .isEqualTo(401);
    }
  }

  @Test
  void theTokenInTheAddressBecomesACookieOfThisPort() throws IOException {
    TestApp.Answer first = TestApp.send(HttpRequest.newBuilder(APP.server().address()));
    assertThat(first.headers().allValues("Set-Cookie"))
        .containsExactly(
            "postgame-" + port() + "=" + TestApp.TOKEN + "; Path=/; HttpOnly; SameSite=Strict");
    assertThat(first.text()).doesNotContain(TestApp.TOKEN);
    assertThat(status("GET /", "Cookie: postgame-1=other; postgame-PORT=" + TestApp.TOKEN))
        .isEqualTo(200);
    assertThat(status("GET /", "Cookie: postgame-1=" + TestApp.TOKEN)).isEqualTo(401);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Host: localhost:PORT           | Accept: */*                   | 200
          Host: other.example:PORT       | Accept: */*                   | 403
          Host: 127.0.0.1.example:PORT   | Accept: */*                   | 403
          Host: 127.0.0.1:1              | Accept: */*                   | 403
          Origin: http://127.0.0.1:PORT  | Accept: */*                   | 200
          Origin: http://127.0.0.1:1     | Accept: */*                   | 403
          Origin: http://other.example   | Accept: */*                   | 403
          Origin: null                   | Accept: */*                   | 403
          Sec-Fetch-Site: same-site      | Sec-Fetch-Dest: script        | 403
          Sec-Fetch-Site: cross-site     | Sec-Fetch-Dest: iframe        | 403
          Sec-Fetch-Site: cross-site     | Sec-Fetch-Dest: document      | 200
          """)
  void theTokenDoesNotHelpAnotherHostOrOrigin(String header, String other, int status)
      throws IOException {
    assertThat(status("GET /api/matches", BEARER, header, other)).isEqualTo(status);
  }

  @Test
  void itListensOnLoopbackUnlessAHostIsNamed() throws IOException {
    assertThat(APP.server().address().getHost()).isEqualTo("127.0.0.1");
    // Were it listening on every address, this one would be taken too.
    Corpus.require(System.getProperty("os.name").equals("Linux"), "only Linux has 127.0.0.2");
    AppServer.Access access = new AppServer.Access("127.0.0.2", port(), TestApp.TOKEN);
    try (AppServer named =
        new AppServer(
            AppFolder.of(APP.scratch().resolve("other.duckdb")),
            Postgame.create(),
            access,
            line -> {})) {
      assertThat(named.address().getHost()).isEqualTo("127.0.0.2");
      assertThat(TestApp.send(HttpRequest.newBuilder(named.address())).status()).isEqualTo(200);
      assertThat(TestApp.send(HttpRequest.newBuilder(named.address().resolve("/"))).status())
          .isEqualTo(401);
    }
  }

  @Test
  void aPageMayRunOnlyTheAppsOwnScripts() {
    TestApp.Answer page = APP.get("/");
    assertThat(page.headers().firstValue("Content-Security-Policy").orElseThrow())
        .contains("default-src 'none'", "script-src 'self';", "style-src 'self';")
        .doesNotContain("unsafe");
    assertThat(
            Pattern.compile("<script[^>]*>").matcher(page.text()).results().map(tag -> tag.group()))
        .isNotEmpty()
        .allMatch(
            tag -> tag.contains("src=\"/assets/") || tag.contains("type=\"application/json\""));
  }

  @Test
  void noPathLeadsOutOfItsFolders() throws IOException {
    Path outside = Files.writeString(APP.app().folder().top().resolve("outside.png"), "private");
    for (String request :
        List.of(
            "GET /site/../../outside.png",
            "GET /site/%2e%2e/%2e%2e/outside.png",
            "GET /site/..%2f..%2foutside.png",
            "GET /site/" + outside,
            "GET /assets/x/..%2fAppServer.class",
            "POST /api/import?name=../outside.png",
            "POST /api/import?name=a%5c..%5c..%5coutside.png",
            "POST /api/import?name=" + outside,
            "POST /api/import?name=a%00b",
            "DELETE /app/uploads/..%2f",
            "POST /app/uploads/%2e%2e/read",
            "POST /app/log-folders?path=" + outside.getParent())) {
      assertThat(status(request, BEARER, "Content-Length: 0")).as(request).isIn(400, 404);
    }
    for (String route : List.of(RunningApp.OPEN, RunningApp.IMPORT)) {
      assertThat(APP.post(route, Map.of("paths", List.of(outside))).status()).isEqualTo(403);
    }
    assertThat(outside).hasContent("private");
    assertThat(APP.app().folder().uploads()).isEmptyDirectory();
  }

  @Test
  void aLargeUploadIsRefusedBeforeItIsSent() throws IOException {
    assertThat(status("POST /api/import?name=large.log", BEARER, "Content-Length: 2000000001"))
        .isEqualTo(413);
    assertThat(APP.app().folder().uploads()).isEmptyDirectory();
  }

  @Test
  void requestsPastTheLimitAreRefusedWhileTheOthersWait() throws IOException {
    List<Socket> waiting = new ArrayList<>();
    try {
      for (int i = 0; i < AccessFilter.MOST_REQUESTS; i++) {
        waiting.add(
            send(
                port(),
                "POST /api/import?name=slow.log",
                BEARER,
                "Content-Length: 9",
                "Expect: 100-continue"));
      }
      for (Socket socket : waiting) {
        assertThat(socket.getInputStream().readNBytes(12)).asString().endsWith("100");
      }
      assertThat(status("GET /api/matches", BEARER)).isEqualTo(503);
    } finally {
      for (Socket socket : waiting) {
        socket.close();
      }
    }
    File arriving = APP.app().folder().records().resolve("arriving").toFile();
    TestApp.await("the halves to be deleted", () -> arriving.list().length == 0);
    assertThat(status("GET /api/matches", BEARER)).isEqualTo(200);
    assertThat(APP.app().folder().uploads()).isEmptyDirectory();
  }
}
