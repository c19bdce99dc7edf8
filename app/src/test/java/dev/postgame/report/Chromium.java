package dev.postgame.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.postgame.Corpus;
import dev.postgame.serve.TestApp;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Level;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.openqa.selenium.By;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;

/**
 * The system's Chromium, headless. After each test it fails on any console message or network
 * request.
 */
public final class Chromium implements BeforeEachCallback, AfterEachCallback, AfterAllCallback {
  private ChromeDriver driver;

  @Override
  public void beforeEach(ExtensionContext context) {
    Optional<Path> browser = onPath("chromium").or(() -> onPath("chromium-browser"));
    Optional<Path> chromedriver = onPath("chromedriver");
    Corpus.require(
        browser.isPresent() && chromedriver.isPresent(),
        "chromium and chromedriver are not both on the PATH");
    if (driver == null) {
      ChromeOptions options = new ChromeOptions().setBinary(browser.get().toFile());
      options.addArguments(
          "--headless",
          "--disable-gpu",
          "--disable-quic",
          "--no-first-run",
          "--disable-background-networking",
          "--disable-component-update",
          "--disable-sync",
          "--disable-dev-shm-usage");
      if (System.getProperty("user.name").equals("root")) {
        options.addArguments("--no-sandbox");
      }
      options.setCapability("goog:loggingPrefs", Map.of("browser", "ALL", "performance", "ALL"));
      driver =
          new ChromeDriver(
              new ChromeDriverService.Builder()
                  .usingDriverExecutable(chromedriver.get().toFile())
                  .build(),
              options);
      driver.get("about:blank");
      log("performance");
    }
    driver.manage().window().setSize(new Dimension(1280, 1000));
  }

  @Override
  public void afterEach(ExtensionContext context) throws IOException {
    if (driver == null) {
      return;
    }
    driver.executeScript("try { localStorage.clear(); } catch {}");
    // The app's pages keep asking their server, which may stop before the next test.
    driver.get("about:blank");
    assertThat(log("browser"))
        .filteredOn(entry -> entry.getLevel().intValue() >= Level.SEVERE.intValue())
        // The app's pages tell the user of a refusal, and Chromium logs it all the same.
        .filteredOn(entry -> !entry.getMessage().matches("http:.* responded with a status of 4.*"))
        .isEmpty();
    List<String> requested = new ArrayList<>();
    for (LogEntry entry : log("performance")) {
      JsonNode message = new ObjectMapper().readTree(entry.getMessage()).get("message");
      if (message.get("method").asText().equals("Network.requestWillBeSent")) {
        requested.add(message.at("/params/request/url").asText());
      }
    }
    assertThat(requested)
        .isNotEmpty()
        .allMatch(
            url ->
                url.matches(
                    "data:.*|(blob:)?http://127\\.0\\.0\\.1:.*|file:.*/((report|index|compare)\\.html|season/.*)"));
  }

  @Override
  public void afterAll(ExtensionContext context) {
    if (driver != null) {
      driver.quit();
    }
  }

  public ChromeDriver driver() {
    return driver;
  }

  public void open(Path page, String fragment) {
    driver.get("about:blank");
    driver.get(page.toUri() + fragment);
    settle();
  }

  /** Opens one of the app's pages, and waits until it is mounted. */
  public void open(String address) {
    driver.get("about:blank");
    driver.get(address);
    await(".postgame");
    settle();
  }

  /** Waits until the page has such an element. */
  public void await(String css) {
    TestApp.await(css, () -> !driver.findElements(By.cssSelector(css)).isEmpty());
  }

  /** Lets the page lay itself out and draw. */
  public void settle() {
    driver.executeAsyncScript(
        "requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(arguments[0], 250)))");
  }

  /** Returns an element, scrolled clear of the bar at the top. */
  public WebElement find(String css) {
    WebElement element = driver.findElement(By.cssSelector(css));
    driver.executeScript("arguments[0].scrollIntoView({block: 'center'})", element);
    return element;
  }

  public List<String> texts(String css) {
    return driver.findElements(By.cssSelector(css)).stream()
        .map(element -> element.getDomProperty("textContent"))
        .toList();
  }

  public String text(String css) {
    return texts(css).get(0);
  }

  public void click(String css) {
    find(css).click();
    settle();
  }

  public void choose(String css, String text) {
    find(css).findElements(By.tagName("option")).stream()
        .filter(option -> option.getText().equals(text))
        .findFirst()
        .orElseThrow()
        .click();
    settle();
  }

  public String chosen(String css) {
    return (String) script("document.querySelector(\"" + css + "\").selectedOptions[0].text");
  }

  public void back() {
    driver.navigate().back();
    settle();
  }

  /** Returns the texts that canvases are given while something is done. */
  List<Drawn> textsDrawn(Runnable action) {
    driver.executeScript(
        """
        const { prototype } = CanvasRenderingContext2D;
        window.fillText ??= prototype.fillText;
        window.drawn = [];
        prototype.fillText = function (text, x, y, ...rest) {
          drawn.push([this.canvas.closest("section")?.id ?? "", String(text), x, y, this.measureText(text).width]);
          fillText.call(this, text, x, y, ...rest);
        };""");
    action.run();
    settle();
    return ((List<?>) script("drawn"))
        .stream().map(each -> Drawn.of((List<?>) each)).distinct().toList();
  }

  /** A text at its centre. */
  record Drawn(String section, String text, double x, double y, double width) {
    static Drawn of(List<?> values) {
      double[] numbers =
          values.stream().skip(2).mapToDouble(value -> ((Number) value).doubleValue()).toArray();
      return new Drawn(
          (String) values.get(0), (String) values.get(1), numbers[0], numbers[1], numbers[2]);
    }

    boolean covers(Drawn other) {
      return !equals(other)
          && Math.abs(x - other.x) * 2 < width + other.width
          && Math.abs(y - other.y) < 10;
    }
  }

  public Object script(String expression) {
    return driver.executeScript("return " + expression);
  }

  public Actions actions() {
    return new Actions(driver);
  }

  private List<LogEntry> log(String name) {
    return driver.manage().logs().get(name).getAll();
  }

  private static Optional<Path> onPath(String program) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .flatMap(folder -> Stream.of(Path.of(folder, program), Path.of(folder, program + ".exe")))
        .filter(Files::isExecutable)
        .findFirst();
  }
}
