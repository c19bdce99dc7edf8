package dev.postgame.output.png;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Reads, scales and writes pictures, with no display, fonts or temporary files. */
public final class Images {
  private Images() {}

  /** Reads a PNG, JPEG, GIF or BMP. A huge one is thinned as it is read, to bound memory. */
  public static BufferedImage read(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file);
        ImageInputStream stream = new MemoryCacheImageInputStream(in)) {
      Iterator<ImageReader> readers = ImageIO.getImageReaders(stream);
      if (!readers.hasNext()) {
        throw new IOException("it is not a PNG, JPEG, GIF or BMP picture");
      }
      ImageReader reader = readers.next();
      reader.setInput(stream);
      int step =
          (Math.max(reader.getWidth(0), reader.getHeight(0)) - 1) / PictureStyle.LARGEST_SIZE + 1;
      ImageReadParam thinning = reader.getDefaultReadParam();
      thinning.setSourceSubsampling(step, step, 0, 0);
      return reader.read(0, thinning);
    }
  }

  /** Returns the pictures stretched to this size, each over the one before, on black. */
  public static BufferedImage layered(int width, int height, BufferedImage... pictures) {
    BufferedImage result = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    Graphics2D graphics = result.createGraphics();
    graphics.setRenderingHint(
        RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
    for (BufferedImage picture : pictures) {
      graphics.drawImage(picture, 0, 0, width, height, null);
    }
    graphics.dispose();
    return result;
  }

  public static byte[] png(BufferedImage picture) throws IOException {
    return encode(picture, "png");
  }

  public static byte[] jpeg(BufferedImage picture) throws IOException {
    return encode(picture, "jpeg");
  }

  private static byte[] encode(BufferedImage picture, String format) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ImageOutputStream stream = new MemoryCacheImageOutputStream(bytes)) {
      ImageIO.write(picture, format, stream);
    }
    return bytes.toByteArray();
  }
}
