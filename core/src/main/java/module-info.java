/** Postgame turns raw game logs into an account of each match. */
module dev.postgame {
  requires transitive org.jspecify;
  requires com.fasterxml.jackson.core;
  requires com.github.luben.zstd_jni;
  requires com.google.protobuf;
  requires de.siegmar.fastcsv;
  requires java.desktop;
  requires org.snakeyaml.engine;

  exports dev.postgame;
  exports dev.postgame.model;
}
