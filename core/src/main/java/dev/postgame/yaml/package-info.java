/** YAML that people write, with each mistake reported at its line. */
@NullMarked
package dev.postgame.yaml;

import org.jspecify.annotations.NullMarked;
