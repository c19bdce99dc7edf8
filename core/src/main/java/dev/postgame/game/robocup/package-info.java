/** RoboCup robot soccer: a team's archive of games, with the referee's and the robots' logs. */
@NullMarked
package dev.postgame.game.robocup;

import org.jspecify.annotations.NullMarked;
