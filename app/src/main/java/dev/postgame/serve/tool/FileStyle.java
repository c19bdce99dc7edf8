package dev.postgame.serve.tool;

import dev.postgame.output.html.HtmlPages;
import dev.postgame.output.png.ColourMap;
import dev.postgame.output.png.MapPictures;
import dev.postgame.output.png.PictureStyle;

/** The style of a page that is saved by itself: that of the command line with no flag. */
final class FileStyle {
  static final PictureStyle PICTURES =
      new PictureStyle(PictureStyle.DEFAULT_SIZE, null, ColourMap.INFERNO, false);
  static final MapPictures NO_MAPS = new MapPictures(null, null);

  private FileStyle() {}

  static HtmlPages pages() {
    return new HtmlPages(PICTURES, NO_MAPS);
  }
}
