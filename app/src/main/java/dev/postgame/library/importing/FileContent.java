package dev.postgame.library.importing;

/**
 * Checksums of a file as it was read, by which it is known again under any name, and however it has
 * grown.
 *
 * @param head of its first {@link #HEAD_BYTES}
 * @param bulk of as many of its first bytes as is the largest power of two
 */
record FileContent(long head, long bulk, long length, long whole) {
  /** A shorter file says too little to be known by. */
  static final int HEAD_BYTES = 256;

  static FileContent parse(String text) {
    String[] parts = text.split(" ", -1);
    return new FileContent(
        Long.parseLong(parts[0]),
        Long.parseLong(parts[1]),
        Long.parseLong(parts[2]),
        Long.parseLong(parts[3]));
  }

  String text() {
    return head + " " + bulk + " " + length + " " + whole;
  }
}
