package dev.postgame.site;

import static dev.postgame.output.json.Json.each;
import static dev.postgame.output.json.Json.object;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.postgame.model.Arena;
import dev.postgame.model.Heatmap;
import dev.postgame.output.folder.AtomicFile;
import dev.postgame.output.folder.FileNames;
import dev.postgame.output.folder.FolderStyle;
import dev.postgame.output.html.GroundData;
import dev.postgame.output.html.PageHeatmap;
import dev.postgame.output.html.WalkedGroundData;
import dev.postgame.output.json.Json;
import dev.postgame.output.json.JsonValue;
import dev.postgame.output.json.ReportEncoder;
import dev.postgame.output.png.Images;
import dev.postgame.output.png.PictureStyle;
import dev.postgame.output.png.WalkedGround;
import dev.postgame.season.SeasonMatch;
import dev.postgame.site.page.Addresses;
import dev.postgame.site.page.ProfileData;
import dev.postgame.site.profile.SeasonIndex;
import dev.postgame.site.profile.Subject;
import dev.postgame.site.record.MatchHeat;
import dev.postgame.summary.HeatSum;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Adds up a subject's heatmaps on each map, and draws them. */
final class SubjectHeat {
  private static final int MOST_MAPS = 16;

  private static final int MATCHES_WITH_LINES = 30;
  private static final int THUMBNAIL_SIDE = 480;

  private record Read(int match, MatchHeat heat) {}

  private final SiteFiles files;
  private final GameMatches matches;
  private final FolderStyle style;
  private final PageStamps stamps;

  /** Where there is one match, every subject wants it. */
  private @Nullable Read lastRead;

  SubjectHeat(SiteFiles files, GameMatches matches, FolderStyle style, PageStamps stamps) {
    this.files = files;
    this.matches = matches;
    this.style = style;
    this.stamps = stamps;
  }

  /** Returns the page's data for each map, the most played first, and adds to the files written. */
  List<Object> write(SeasonIndex season, Subject subject, List<String> written) throws IOException {
    Map<String, List<SeasonMatch>> byMap = new TreeMap<>();
    for (SeasonMatch match : season.asAdded(subject.matches())) {
      if (subject.topic() == null && season.hasHeatmaps(match)) {
        byMap.computeIfAbsent(requireNonNull(match.map()), unused -> new ArrayList<>()).add(match);
      }
    }
    List<Object> data = new ArrayList<>();
    for (Map.Entry<String, List<SeasonMatch>> map :
        byMap.entrySet().stream()
            .sorted(Comparator.comparing(each -> -each.getValue().size()))
            .limit(MOST_MAPS)
            .toList()) {
      OnMap own = new OnMap(season, subject, map.getKey(), map.getValue(), written);
      List<Heatmap> heatmaps = own.sum().heatmaps();
      if (subject.is(Subject.MAPS)) {
        own.writeGround(heatmaps);
      }
      if (!heatmaps.isEmpty()) {
        data.add(own.data(heatmaps));
      }
    }
    return data;
  }

  private final class OnMap {
    private final String game;
    private final Subject subject;
    private final String map;
    private final Arena arena;
    private final List<SeasonMatch> played;
    private final List<String> written;
    private final Map<String, @Nullable WalkedGround> grounds = new HashMap<>();

    OnMap(
        SeasonIndex season,
        Subject subject,
        String map,
        List<SeasonMatch> played,
        List<String> written) {
      this.game = season.game();
      this.subject = subject;
      this.map = map;
      this.arena = requireNonNull(season.arenaOf(map));
      this.played = played;
      this.written = written;
    }

    HeatSum sum() throws IOException {
      SavedSum saved =
          new SavedSum(
              files, folder() + "/" + map, played, stamps, Json.text(ReportEncoder.arena(arena)));
      HeatSum sum = new HeatSum(arena);
      Optional.ofNullable(saved.state())
          .ifPresent(state -> sum.restore(state.each(SubjectHeat::decode)));
      for (SeasonMatch match : saved.rest()) {
        MatchHeat own = read(match);
        Predicate<Heatmap.Layer> filter = layersOf(match);
        own.heatmaps().forEach(heatmap -> sum.add(heatmap, own.arena(), filter));
      }
      if (played.size() >= SavedSum.LEAST_MATCHES) {
        written.add(saved.save(each(sum.grids(), SubjectHeat::encode)));
      }
      return sum;
    }

    Object data(List<Heatmap> heatmaps) throws IOException {
      Map<String, String> pictures = new LinkedHashMap<>();
      FileNames names = new FileNames();
      for (Heatmap heatmap : wantsPictures() ? heatmaps : List.<Heatmap>of()) {
        String file =
            folder()
                + "/"
                + (subject.is(Subject.MAPS) ? "" : Addresses.name(map) + "/")
                + names.unique(heatmap.kind())
                + ".png";
        write(file, Images.png(draw(heatmap, heatmaps, style.pictures())));
        pictures.put(heatmap.kind(), ProfileData.addressOf(file));
      }
      return object(
          "map", map,
          "matches", played.size(),
          "arena", ReportEncoder.arena(arena),
          "ground", ground(heatmaps),
          "heatmaps", each(PageHeatmap.of(heatmaps), ReportEncoder::heatmap),
          "lines", subject.is(Subject.MAPS) ? latestKills() : List.of(),
          "pictures", pictures);
    }

    private BufferedImage draw(Heatmap heatmap, List<Heatmap> all, PictureStyle how)
        throws IOException {
      return style.draw(
          heatmap,
          layer -> true,
          map,
          arena,
          how,
          () -> walked(all, WalkedGround.floorOf(heatmap.kind())));
    }

    /** With no picture, every page draws over the ground that all of the map's matches give. */
    private @Nullable Object ground(List<Heatmap> heatmaps) throws IOException {
      if (!needsWalkedGround()) {
        return GroundData.of(
            style.maps(), map, heatmaps, kind -> ProfileData.addressOf(groundFile(kind)));
      }
      return subject.is(Subject.MAPS)
          ? WalkedGroundData.of(heatmaps, floor -> walked(heatmaps, floor))
          : WalkedGroundData.at(ProfileData.addressOf(walkedFile()));
    }

    private @Nullable WalkedGround walked(List<Heatmap> heatmaps, String floor) {
      return grounds.computeIfAbsent(floor, unused -> WalkedGround.of(arena, heatmaps, floor));
    }

    private boolean needsWalkedGround() {
      return style.maps().nameFor(map, "") == null && arena.markings().isEmpty();
    }

    private String walkedFile() {
      return Addresses.folder(game, Subject.MAPS, map) + "/ground.png";
    }

    private List<List<Double>> latestKills() throws IOException {
      List<List<Double>> lines = new ArrayList<>();
      int oldest = Math.max(0, played.size() - MATCHES_WITH_LINES);
      for (int i = played.size() - 1; i >= oldest && lines.size() < MatchHeat.MOST_LINES; i--) {
        lines.addAll(read(played.get(i)).lines());
      }
      return lines.subList(0, Math.min(MatchHeat.MOST_LINES, lines.size()));
    }

    /** The map's own pictures lie beside its page, for all the pages that draw over them. */
    void writeGround(List<Heatmap> heatmaps) throws IOException {
      for (String kind : GroundData.kinds(heatmaps)) {
        if (style.maps().nameFor(map, kind) != null && !written.contains(groundFile(kind))) {
          write(groundFile(kind), GroundData.jpeg(style.maps(), map, kind, arena));
        }
      }
      if (needsWalkedGround() && !heatmaps.isEmpty()) {
        write(walkedFile(), WalkedGroundData.png(walked(heatmaps, "")));
      }
      Heatmap first =
          heatmaps.isEmpty() ? new Heatmap("", "", "", 1, 1, 0, List.of()) : heatmaps.get(0);
      PictureStyle small =
          new PictureStyle(THUMBNAIL_SIDE, null, style.pictures().colourMap(), false);
      write(Addresses.thumbnail(game, map), Images.jpeg(draw(first, heatmaps, small)));
    }

    /** A single match has its pictures in its own folder. */
    private boolean wantsPictures() {
      return played.size() > 1
          && (subject.is(Subject.MAPS)
              || style
                  .per()
                  .contains(
                      subject.is(Subject.TEAMS) ? FolderStyle.Per.TEAM : FolderStyle.Per.PLAYER));
    }

    private Predicate<Heatmap.Layer> layersOf(SeasonMatch match) {
      List<String> rows = subject.rowsIn(match);
      return layer ->
          subject.is(Subject.MAPS)
              || rows.contains(subject.is(Subject.TEAMS) ? layer.team() : layer.player());
    }

    private String groundFile(String kind) {
      Path picture = Path.of(requireNonNullElse(style.maps().nameFor(map, kind), "")).getFileName();
      return Addresses.folder(game, Subject.MAPS, map)
          + "/ground"
          + Addresses.name(String.valueOf(picture))
          + ".jpg";
    }

    private String folder() {
      return Addresses.folder(game, subject.kind(), subject.id());
    }

    private void write(String file, byte[] content) throws IOException {
      AtomicFile.update(files.path(file), out -> out.write(content));
      written.add(file);
    }
  }

  private MatchHeat read(SeasonMatch match) throws IOException {
    Path file = files.heatOf(matches.record(match).folder());
    try {
      if (lastRead == null || lastRead.match != match.number()) {
        lastRead = new Read(match.number(), MatchHeat.read(file));
      }
      return lastRead.heat;
    } catch (IOException e) {
      throw new FileSystemException(
          file.toString(),
          null,
          "it is missing or damaged; delete the folder "
              + matches.record(match).folder()
              + ", and run this again");
    }
  }

  private static Object encode(HeatSum.Grid grid) {
    return List.of(
        grid.kind(), grid.title(), grid.unit(), LongStream.of(grid.weights()).boxed().toList());
  }

  private static HeatSum.Grid decode(JsonValue grid) {
    long[] weights =
        grid.get(3).each(JsonValue::whole).stream().mapToLong(Long::longValue).toArray();
    return new HeatSum.Grid(grid.get(0).text(), grid.get(1).text(), grid.get(2).text(), weights);
  }
}
