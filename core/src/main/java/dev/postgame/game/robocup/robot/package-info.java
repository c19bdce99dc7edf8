/** Reads what a NaoTH robot leaves behind: its binary logs and its nao.info. */
@NullMarked
package dev.postgame.game.robocup.robot;

import org.jspecify.annotations.NullMarked;
