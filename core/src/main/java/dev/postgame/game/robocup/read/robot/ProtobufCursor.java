package dev.postgame.game.robocup.read.robot;

import com.google.protobuf.CodedInputStream;
import com.google.protobuf.WireFormat;
import java.io.IOException;
import java.util.List;

/** A cursor over the fields of a protobuf message. A field that is not taken is skipped. */
final class ProtobufCursor {
  private final byte[] bytes;
  private final int start;
  private final CodedInputStream in;
  private int tag;
  private boolean taken = true;

  ProtobufCursor(byte[] bytes) {
    this(bytes, 0, bytes.length);
  }

  private ProtobufCursor(byte[] bytes, int start, int length) {
    this.bytes = bytes;
    this.start = start;
    this.in = CodedInputStream.newInstance(bytes, start, length);
  }

  /** Moves to the next field, and returns whether there is one. */
  boolean next() throws IOException {
    if (!taken) {
      in.skipField(tag);
    }
    tag = in.readTag();
    taken = false;
    return tag != 0;
  }

  int field() {
    return WireFormat.getTagFieldNumber(tag);
  }

  /** Takes a number or a boolean of any wire type; NaN for a field of another kind. */
  double number() throws IOException {
    int type = WireFormat.getTagWireType(tag);
    taken =
        type == WireFormat.WIRETYPE_VARINT
            || type == WireFormat.WIRETYPE_FIXED64
            || type == WireFormat.WIRETYPE_FIXED32;
    return switch (type) {
      case WireFormat.WIRETYPE_VARINT -> (double) in.readInt64();
      case WireFormat.WIRETYPE_FIXED64 -> in.readDouble();
      case WireFormat.WIRETYPE_FIXED32 -> in.readFloat();
      default -> Double.NaN;
    };
  }

  /** Takes one item of a repeated double, or all of them if they are packed. */
  void addDoubles(List<Double> values) throws IOException {
    if (!isDelimited()) {
      values.add(number());
      return;
    }
    CodedInputStream packed = message().in;
    while (!packed.isAtEnd()) {
      values.add(packed.readDouble());
    }
  }

  String text() throws IOException {
    taken = isDelimited();
    return taken ? in.readString() : "";
  }

  ProtobufCursor message() throws IOException {
    taken = isDelimited();
    int length = taken ? in.readRawVarint32() : 0;
    int from = start + in.getTotalBytesRead();
    in.skipRawBytes(length);
    return new ProtobufCursor(bytes, from, length);
  }

  /** Takes a message of two doubles. */
  double[] vector() throws IOException {
    double[] vector = new double[2];
    for (ProtobufCursor parts = message(); parts.next(); ) {
      if (parts.field() <= vector.length) {
        vector[parts.field() - 1] = parts.number();
      }
    }
    return vector;
  }

  private boolean isDelimited() {
    return WireFormat.getTagWireType(tag) == WireFormat.WIRETYPE_LENGTH_DELIMITED;
  }
}
