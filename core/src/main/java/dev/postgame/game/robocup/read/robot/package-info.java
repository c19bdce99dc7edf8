/** Reads a robot's game.log, sensor.log and nao.info. */
@NullMarked
package dev.postgame.game.robocup.read.robot;

import org.jspecify.annotations.NullMarked;
