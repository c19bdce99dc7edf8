package dev.postgame.output.png;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.postgame.Replays;
import dev.postgame.maps.Blur;
import dev.postgame.model.Report;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class HeatmapPictureTest {
  private static final PictureStyle STYLE = new PictureStyle(200, null, ColourMap.INFERNO, false);

  private static JsonNode openCv() throws IOException {
    try (InputStream in = HeatmapPictureTest.class.getResourceAsStream("opencv.json")) {
      return new ObjectMapper().readTree(in);
    }
  }

  private static float[] floats(JsonNode array) {
    return new ObjectMapper().convertValue(array, float[].class);
  }

  private static BufferedImage draw(PictureStyle style, String... replay) {
    return drawOver(null, style, replay);
  }

  private static BufferedImage drawOver(
      BufferedImage mapImage, PictureStyle style, String... replay) {
    Report report = Replays.report(replay);
    return HeatmapPicture.draw(
        report.visuals().heatmaps().get(0), layer -> true, report.arena(), style, mapImage);
  }

  private static int level(BufferedImage picture, int x, int y) {
    return picture.getRaster().getSample(x, y, 0);
  }

  @Test
  void theBlurIsOpenCvs() throws IOException {
    JsonNode recorded = openCv();
    assertThat(recorded.get("blurs"))
        .hasSize(3)
        .allSatisfy(
            blur ->
                assertThat(
                        Blur.of(
                            floats(recorded.get("grid")),
                            recorded.get("columns").asInt(),
                            blur.get("sigma_x").asDouble(),
                            blur.get("sigma_y").asDouble()))
                    .containsExactly(floats(blur.get("result")), within(1e-5f)));
  }

  @Test
  void theScaleIsASquareRootUpToItsKnee() throws IOException {
    JsonNode values = openCv().get("intensity");
    assertThat(HeatScale.of(floats(values.get("weights")), floats(values.get("blurred"))))
        .containsExactly(floats(values.get("result")), within(1e-5f));
  }

  @ParameterizedTest
  @EnumSource
  void theColoursAreOpenCvsToWithinRounding(ColourMap map) throws IOException {
    byte[] recorded =
        HexFormat.of()
            .parseHex(openCv().get("colours").get(map.name().toLowerCase(Locale.ROOT)).asText());
    int[] colours = map.colours();
    for (int channel = 0; channel < recorded.length; channel++) {
      assertThat((colours[channel / 3] >> (16 - channel % 3 * 8)) & 0xff)
          .isCloseTo(recorded[channel] & 0xff, within(1));
    }
  }

  @ParameterizedTest
  @CsvSource({"down, 20", "up, 80"})
  void thePictureKeepsTheMapsProportionsOriginAndDirection(String axis, int row) {
    BufferedImage picture =
        draw(
            STYLE,
            "{'type':'header','map':{'width':100,'height':50,'min_x':-100,'min_y':500,'y_axis':'"
                + axis
                + "'},'players':[{'id':'a'}]}",
            "0 spawn a",
            "1 shot a 'x':-25,'y':510");
    assertThat(List.of(picture.getWidth(), picture.getHeight())).containsExactly(200, 100);
    assertThat(level(picture, 150, row)).isGreaterThan(240);
    assertThat(level(picture, 150, 100 - row) + level(picture, 50, row)).isZero();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anotherDecoderReadsEveryPixelOfThePng(boolean transparent) throws IOException {
    BufferedImage drawn =
        draw(
            new PictureStyle(201, null, ColourMap.TURBO, transparent),
            Replays.HEADER,
            Replays.spawnAll(0),
            "1 shot a1 'x':20,'y':1");
    BufferedImage read = ImageIO.read(new ByteArrayInputStream(Images.png(drawn)));
    assertThat(pixels(read)).isEqualTo(pixels(drawn));
    assertThat(IntStream.of(pixels(read)).distinct().count()).isGreaterThan(20);
  }

  private static int[] pixels(BufferedImage picture) {
    return picture.getRGB(
        0, 0, picture.getWidth(), picture.getHeight(), null, 0, picture.getWidth());
  }

  @Test
  void aCamperDoesNotWashOutALane() {
    String walk =
        IntStream.range(10, 90)
            .mapToObj(x -> x * 10 + " move a2 'x':" + x + ",'y':40")
            .collect(Collectors.joining("\n"));
    BufferedImage picture =
        draw(
            STYLE,
            Replays.HEADER,
            Replays.spawnAll(0),
            "0 move a1 'x':50,'y':10",
            walk,
            "900 leave a2",
            "3000000 match_end");
    assertThat(level(picture, 100, 20)).isGreaterThan(245);
    assertThat(level(picture, 100, 80)).isBetween(60, 200);
  }

  @Test
  void theGroundLiesWhereAnyoneWalkedAndOnlyIfEnoughWasWalked() {
    String walk =
        IntStream.range(0, 400)
            .mapToObj(step -> step * 5 + " move a2 'x':" + (10 + step * 0.2) + ",'y':40")
            .collect(Collectors.joining("\n"));
    Report report =
        Replays.report(Replays.HEADER, Replays.spawnAll(0), walk, "2000 shot a1 'x':50,'y':10");
    WalkedGround ground = WalkedGround.of(report, "");
    BufferedImage shots =
        HeatmapPicture.draw(
            report.visuals().heatmaps().get(1), layer -> true, report.arena(), STYLE, null);
    int cold = shots.getRGB(100, 80);
    int hot = shots.getRGB(100, 20);
    BufferedImage picture = HeatmapPicture.overGround(shots, STYLE.colourMap(), ground);
    assertThat(picture.getRGB(100, 80)).isNotEqualTo(cold);
    assertThat(List.of(picture.getRGB(100, 50), picture.getRGB(100, 20)))
        .containsExactly(cold, hot);
    assertThat(ground.extent().get(0)).isBetween(0.05, 0.1);
    assertThat(WalkedGround.of(Replays.match("1 shot a1 'x':50,'y':10"), "")).isNull();
  }

  @Test
  void aMapImageShowsThroughWhereItIsCold() {
    BufferedImage green = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
    green.setRGB(0, 0, 0x00ff00);
    BufferedImage picture =
        drawOver(
            green,
            new PictureStyle(200, null, ColourMap.JET, false),
            Replays.HEADER,
            "0 spawn a1",
            "1 shot a1 'x':50,'y':25");
    assertThat(picture.getRGB(5, 5) & 0xffffff).isEqualTo(0x00ff00);
    assertThat((picture.getRGB(100, 50) >> 16) & 0xff).isGreaterThan(100);
  }
}
