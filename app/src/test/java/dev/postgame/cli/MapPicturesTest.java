package dev.postgame.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.postgame.Cli;
import dev.postgame.Postgame;
import dev.postgame.Replays;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MapPicturesTest {
  private static final int RED = 0xff0000;
  private static final int GREEN = 0x00ff00;
  private static final int BLUE = 0x0000ff;

  /** The arena is x 0 to 100 and y 0 to 50, with y up. */
  private static final String MATCH =
      Replays.text(
          "{'type':'header','match_id':'m','map':{'name':'Old Yard','width':100,'height':50,'y_axis':'up'},'players':[{'id':'a'}]}",
          "0 spawn a",
          "1 shot a 'x':50,'y':25,'z':5",
          "2 shot a 'x':50,'y':25,'z':-5",
          "3 shot a 'x':50,'y':25,'z':-6",
          "4 match_end");

  @TempDir Path maps;
  @TempDir Path out;

  /** The top left quarter has the colour, and the rest is blue. */
  private void paint(String name, int colour) throws IOException {
    BufferedImage picture = new BufferedImage(200, 200, BufferedImage.TYPE_INT_RGB);
    IntStream.range(0, 200 * 200)
        .forEach(
            i -> picture.setRGB(i % 200, i / 200, i % 200 < 100 && i / 200 < 100 ? colour : BLUE));
    ImageIO.write(picture, "png", maps.resolve(name).toFile());
  }

  private Cli analyze() {
    return Cli.withInput(MATCH, "analyze", "-", "-o", out, "--maps", maps, "--size", 100);
  }

  private int colourAt(String heatmap, int x, int y) throws IOException {
    return ImageIO.read(out.resolve("m/heatmaps/" + heatmap + ".png").toFile()).getRGB(x, 50 - y)
        & 0xffffff;
  }

  @Test
  void aPictureIsFoundByItsMapsNameAndCoversTheArena() throws IOException {
    paint("old_yard.PNG", RED);
    paint("other.png", GREEN);
    assertThat(analyze().status()).isZero();
    assertThat(
            List.of(colourAt("shots", 45, 45), colourAt("shots", 55, 45), colourAt("shots", 5, 20)))
        .containsExactly(RED, BLUE, BLUE);
    assertThat(out.resolve("m/report.html")).content().contains("data:image/jpeg");
  }

  /** Each puts the middle of the picture at x 20, y 40. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
   maps.yaml    | old yard: {bounds: [-80, 140, 120, -60]}
   maps.yaml    | Old Yard: {points: [{at: [20, 40], pixel: [100, 100]}, {at: [30, 35], pixel: [120, 110]}]}
   old_yard.txt | "old_yard" { "pos_x" "-492" "pos_y" "552.0" "scale" "1" } // "scale" "9"
   """)
  void aPictureIsPlacedByItsBoundsTwoPointsOrAnOverview(String file, String text)
      throws IOException {
    paint("old_yard_radar_psd.png", RED);
    Files.writeString(maps.resolve(file), text);
    assertThat(analyze().status()).isZero();
    assertThat(
            List.of(
                colourAt("shots", 14, 46), colourAt("shots", 26, 46), colourAt("shots", 14, 34)))
        .containsExactly(RED, BLUE, BLUE);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
   maps.yaml    | old_yard: {floors: {default: {from: 0, image: old_yard.png}, lower: {to: 0}}}
   old_yard.txt | "m" { "pos_x" "-492" "pos_y" "552" "scale" "1" "verticalsections" { "default" { "AltitudeMax" "99" "AltitudeMin" "0" } "lower" { "AltitudeMax" "0" "AltitudeMin" "-99" } } }
   """)
  void eachFloorHasItsOwnHeatmapOverItsOwnPicture(String file, String text) throws IOException {
    paint("old_yard.png", RED);
    paint("old_yard_lower_radar.png", GREEN);
    Files.writeString(maps.resolve(file), text);
    assertThat(analyze().status()).isZero();
    assertThat(
            List.of(
                colourAt("shots", 5, 47),
                colourAt("shots-floor-default", 5, 47),
                colourAt("shots-floor-lower", 5, 47)))
        .containsExactly(RED, RED, GREEN);
    assertThat(
            Replays.analyze(
                    Postgame.create().withVisuals().withSetting("maps", maps.toString()), MATCH)
                .reports()
                .get(0)
                .visuals()
                .heatmaps())
        .extracting(map -> map.layers().get(0).weight(0))
        .containsExactly(3f, 1f, 2f);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
   bounds: [1, 2, 3]     | bounds must be [left, top, right, bottom]
   bounds: [1, 2, 1, 4]  | must differ in both directions
   bonds: [1, 2, 3, 4]   | did you mean bounds?
   image: ../secret.png  | is no file of this folder
   floors: {a: {to: up}} | "up", not a number
   """)
  void aMistakeNamesItsLine(String entry, String cause) throws IOException {
    Files.writeString(maps.resolve("maps.yaml"), "# maps\nyard:\n  " + entry);
    assertThat(analyze().err()).contains("maps.yaml:3: ", cause);
  }
}
