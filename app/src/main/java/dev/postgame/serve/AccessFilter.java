package dev.postgame.serve;

import static dev.postgame.output.json.Json.object;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.postgame.output.json.Json;
import io.javalin.http.ContentType;
import io.javalin.http.HttpStatus;
import jakarta.servlet.Filter;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletRequest;
import jakarta.servlet.ServletResponse;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.security.MessageDigest;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Stands before every route. It lets in only who has the token, and only so many at once. */
final class AccessFilter implements Filter {
  static final int MOST_REQUESTS = 128;

  private static final Map<String, String> HEADERS =
      Map.of(
          "Content-Security-Policy",
          "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'self'",
          "X-Content-Type-Options",
          "nosniff",
          "Referrer-Policy",
          "same-origin",
          "Cross-Origin-Resource-Policy",
          "same-origin",
          "Cache-Control",
          "no-store");

  /** Whoever is refused can load no style sheet, so the policy has the hash of this one. */
  private static final String REFUSAL_PAGE =
      """
      <!doctype html><html lang="en"><title>Postgame</title><link rel="icon" href="data:,">
      <meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
      <style>body{max-width:30em;margin:20vh auto;padding:16px;font:16px/1.5 system-ui,sans-serif;text-align:center}</style>
      <h1>Postgame</h1><p>""";

  private static final String REFUSAL_POLICY =
      "default-src 'none'; img-src data:; style-src 'sha256-Vi+IsqpzGOxZJzlUm5Vz1+oMIcd1p2wPXXXK3/yb53M='";
  private static final Pattern NUMERIC_HOST = Pattern.compile("[\\d.]+|\\[[\\da-f:.]+]");
  private static final Set<String> LOOPBACK_NAMES = Set.of("127.0.0.1", "localhost", "[::1]");

  private final String token;
  private final @Nullable String host;
  private final Semaphore room = new Semaphore(MOST_REQUESTS);

  /** The host is the one that the user named, if any. */
  AccessFilter(String token, @Nullable String host) {
    this.token = token;
    this.host = host;
  }

  @Override
  public void doFilter(ServletRequest in, ServletResponse out, FilterChain chain)
      throws IOException, ServletException {
    HttpServletRequest request = (HttpServletRequest) in;
    HttpServletResponse response = (HttpServletResponse) out;
    HEADERS.forEach(response::setHeader);
    if (!isOwnHost(request)) {
      refuse(
          request,
          response,
          HttpStatus.FORBIDDEN,
          "Postgame does not answer to this host name. Use the address that it printed.");
    } else if (isFromAnotherSite(request)) {
      refuse(
          request, response, HttpStatus.FORBIDDEN, "Postgame does not answer other sites' pages.");
    } else if (!hasToken(request, response)) {
      response.setHeader("WWW-Authenticate", "Bearer");
      refuse(
          request,
          response,
          HttpStatus.UNAUTHORIZED,
          "This address lacks Postgame's token, or has an old one. Start Postgame again, and it opens the right address.");
    } else if (!room.tryAcquire()) {
      response.setHeader("Retry-After", "1");
      refuse(
          request,
          response,
          HttpStatus.SERVICE_UNAVAILABLE,
          "Postgame answers at most " + MOST_REQUESTS + " requests at once. Try again.");
    } else {
      try {
        chain.doFilter(request, response);
      } finally {
        room.release();
      }
    }
  }

  /** Another site can make a name of its own lead here, but not a number. */
  private boolean isOwnHost(HttpServletRequest request) {
    String name = request.getServerName().toLowerCase(Locale.ROOT);
    return host == null
        ? LOOPBACK_NAMES.contains(name) && request.getServerPort() == request.getLocalPort()
        : LOOPBACK_NAMES.contains(name)
            || name.equalsIgnoreCase(host)
            || NUMERIC_HOST.matcher(name).matches();
  }

  /** A link from elsewhere may be followed. Nothing else may be sent or fetched from there. */
  private static boolean isFromAnotherSite(HttpServletRequest request) {
    String origin = request.getHeader("Origin");
    if (origin != null) {
      return !origin.equalsIgnoreCase("http://" + request.getHeader("Host"));
    }
    String site = request.getHeader("Sec-Fetch-Site");
    return site != null
        && site.endsWith("-site")
        && !"document".equals(request.getHeader("Sec-Fetch-Dest"));
  }

  /** A browser brings it once in the address, and from then on in a cookie. */
  private boolean hasToken(HttpServletRequest request, HttpServletResponse response) {
    // Browsers keep cookies by host alone, so two apps need two names.
    String cookie = "postgame-" + request.getLocalPort();
    if (has(request.getQueryString(), "&", "token=")) {
      response.addHeader(
          "Set-Cookie", cookie + "=" + token + "; Path=/; HttpOnly; SameSite=Strict");
      return true;
    }
    return has(request.getHeader("Authorization"), ",", "Bearer ")
        || has(request.getHeader("Cookie"), ";", cookie + "=");
  }

  private boolean has(@Nullable String items, String separator, String prefix) {
    byte[] wanted = (prefix + token).getBytes(UTF_8);
    return items != null
        && Stream.of(items.split(separator))
            .anyMatch(item -> MessageDigest.isEqual(wanted, item.strip().getBytes(UTF_8)));
  }

  /** The message is the program's own, and never has a user's text. */
  private static void refuse(
      HttpServletRequest request, HttpServletResponse response, HttpStatus status, String message)
      throws IOException {
    response.setStatus(status.getCode());
    if (AppServer.wantsPage(request)) {
      response.setContentType("text/html; charset=utf-8");
      response.setHeader("Content-Security-Policy", REFUSAL_POLICY);
      response.getOutputStream().write((REFUSAL_PAGE + message).getBytes(UTF_8));
    } else {
      response.setContentType(ContentType.JSON);
      response.getOutputStream().write(Json.utf8(object("error", message)));
    }
  }
}
