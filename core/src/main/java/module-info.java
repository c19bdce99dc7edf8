/** Postgame turns raw game logs into an account of each match. */
module dev.postgame {
  requires transitive org.jspecify;
  requires com.fasterxml.jackson.core;
  requires com.github.luben.zstd_jni;
  requires com.google.protobuf;
  requires de.siegmar.fastcsv;
  requires hipparchus.core;
  requires java.desktop;
  requires org.apache.commons.compress;
  requires org.apache.commons.io;
  requires org.jline.terminal;
  requires org.snakeyaml.engine;
  requires org.tukaani.xz;

  exports dev.postgame;
  exports dev.postgame.model;
  exports dev.postgame.spi;

  uses dev.postgame.spi.Game;
}
