package dev.postgame.output.png;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;

/**
 * Writes a picture of 256 colours as a PNG. The JDK's writer tries five filters on each row of one,
 * which takes longer than all the drawing; here each row is its difference from the one above.
 */
final class IndexedPng {
  private static final long SIGNATURE = 0x89504e470d0a1a0aL;
  private static final byte PALETTE_COLOUR = 3;
  private static final byte FILTER_UP = 2;
  private static final int QUICK_COMPRESSION = 3;

  private IndexedPng() {}

  static byte[] encode(BufferedImage picture, IndexColorModel palette) throws IOException {
    ByteBuffer header =
        ByteBuffer.allocate(13).putInt(picture.getWidth()).putInt(picture.getHeight());
    header.put((byte) Byte.SIZE).put(PALETTE_COLOUR);
    ByteBuffer colours = ByteBuffer.allocate(3 * palette.getMapSize());
    byte[] opacities = new byte[palette.getMapSize()];
    for (int i = 0; i < opacities.length; i++) {
      colours
          .put((byte) palette.getRed(i))
          .put((byte) palette.getGreen(i))
          .put((byte) palette.getBlue(i));
    }
    palette.getAlphas(opacities);

    ByteArrayOutputStream file = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(file);
    out.writeLong(SIGNATURE);
    chunk(out, "IHDR", header.array());
    chunk(out, "PLTE", colours.array());
    if (palette.hasAlpha()) {
      chunk(out, "tRNS", opacities);
    }
    chunk(out, "IDAT", compressedRows(picture));
    chunk(out, "IEND", new byte[0]);
    return file.toByteArray();
  }

  private static byte[] compressedRows(BufferedImage picture) throws IOException {
    byte[] pixels = ((DataBufferByte) picture.getRaster().getDataBuffer()).getData();
    byte[] row = new byte[1 + picture.getWidth()];
    ByteArrayOutputStream compressed = new ByteArrayOutputStream();
    Deflater deflater = new Deflater(QUICK_COMPRESSION);
    try (OutputStream out = new DeflaterOutputStream(compressed, deflater, 1 << 14)) {
      for (int start = 0; start < pixels.length; start += picture.getWidth()) {
        filter(pixels, start, row);
        out.write(row);
      }
    } finally {
      deflater.end();
    }
    return compressed.toByteArray();
  }

  private static void filter(byte[] pixels, int start, byte[] row) {
    int width = row.length - 1;
    row[0] = FILTER_UP;
    for (int x = 0; x < width; x++) {
      row[x + 1] = (byte) (pixels[start + x] - (start == 0 ? 0 : pixels[start + x - width]));
    }
  }

  private static void chunk(DataOutputStream out, String type, byte[] data) throws IOException {
    CRC32 check = new CRC32();
    check.update(type.getBytes(US_ASCII));
    check.update(data);
    out.writeInt(data.length);
    out.writeBytes(type);
    out.write(data);
    out.writeInt((int) check.getValue());
  }
}
