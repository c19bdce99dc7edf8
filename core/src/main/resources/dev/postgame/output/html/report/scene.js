import { isOwn, words } from "common/format.js";
import { labelWriter, writePlaces } from "common/map-labels.js";
import { drawLine, drawMarkings } from "common/stage.js";
import { fullHealth, healthAt, lastAtOrBefore, locate } from "report/tracks.js";

const FADE_MS = 8000;
const LEAST_OPACITY = 0.25;
const GRAVE_MS = 4000;
const FLASH_MS = 350;
const KILL_FLASH_MS = 1200;
const BALL_MS = 5000;
const RADIUS = 6;
const NUMBERED_RADIUS = 10;

/** Returns the players' tracks and what they did, and a function that draws them at the page's time. */
export function sceneOf({ data, state, players, eventAt, playerColour, playerName, teamName, resolve }) {
  const tracks = new Map(
    data.playback.tracks.map((track) => [track.player, { ...track, full: fullHealth(track) }]),
  );
  const actions = data.playback.actions.map(eventAt);
  const actionTimes = actions.map((action) => action.t);

  /** A player who is only a team and a number, as a robot is, wears that number. */
  function numberOf(id) {
    const [name, team] = [playerName(id), teamName(players.get(id)?.team)];
    return name.includes(team) ? name.replace(team, "").match(/^ ?#?(\d\d?) ?$/)?.[1] : null;
  }

  /** Returns the shots, hits and kills of the last so many milliseconds. */
  function recentActions(time, windowMs) {
    return actions.slice(
      lastAtOrBefore(actionTimes, time - windowMs) + 1,
      lastAtOrBefore(actionTimes, time) + 1,
    );
  }

  function drawScene(context, view) {
    const places = new Map([...tracks].map(([id, track]) => [id, locate(track, state.time)]));
    const halo = resolve("var(--raised)");
    writePlaces(
      labelWriter(context, view.shown),
      view,
      data.annotations.places,
      resolve("var(--muted)"),
      halo,
    );
    drawMarkings(context, view, data.arena, resolve("var(--muted)"));
    for (const action of recentActions(state.time, KILL_FLASH_MS)) {
      drawAction(context, view, action, places);
    }
    for (const [id, place] of places) {
      if (place && !(place.gone && place.ageMs > GRAVE_MS)) {
        drawPlayer(context, view, id, place);
      }
    }
    drawNames(
      context,
      view,
      [...places].filter(([, place]) => place && !place.gone),
    );
    drawBall(context, view);
    context.globalAlpha = 1;
  }

  function opacityOf(id, place) {
    return (
      Math.max(LEAST_OPACITY, 1 - place.ageMs / FADE_MS) *
      (state.player == null || state.player === id ? 1 : 0.5)
    );
  }

  /** Each name takes a free side of its player; the chosen player's goes first. */
  function drawNames(context, view, present) {
    const writer = labelWriter(context, view.shown);
    const style = {
      font: "600 11px system-ui, sans-serif",
      ink: resolve("var(--ink)"),
      halo: resolve("var(--card)"),
    };
    for (const [, place] of present) {
      writer.block(...view.point(...place.position), 2 * RADIUS);
    }
    const named = present.filter(([id]) => !numberOf(id));
    for (const [id, place] of named.sort(([a], [b]) => (b === state.player) - (a === state.player))) {
      const [x, y] = view.point(...place.position);
      const spots = (width) => [
        [x, y - 14],
        [x + 8 + width / 2, y],
        [x - 8 - width / 2, y],
        [x, y + 20],
        [x, y - 26],
        [x, y + 32],
      ];
      context.globalAlpha = opacityOf(id, place);
      writer.write(playerName(id).slice(0, 20), spots, style);
    }
  }

  function drawBall(context, view) {
    const place = locate(data.annotations.ball, state.time);
    if (place && place.ageMs < BALL_MS) {
      context.globalAlpha = 1 - place.ageMs / BALL_MS;
      context.beginPath();
      context.arc(...view.point(...place.position), 5, 0, 2 * Math.PI);
      Object.assign(context, { fillStyle: "#fff", strokeStyle: "#000", lineWidth: 2 });
      context.fill();
      context.stroke();
    }
  }

  function drawAction(context, view, action, places) {
    const isKill = action.type === "kill";
    const life = 1 - (state.time - action.t) / (isKill || isOwn(action) ? KILL_FLASH_MS : FLASH_MS);
    const fresh = (id) => places.get(id)?.ageMs < KILL_FLASH_MS && places.get(id).position;
    const from = action.position || fresh(action.player);
    const to = action.targetPosition || fresh(action.target);
    if (life <= 0 || !from) {
      return;
    }
    context.globalAlpha = life;
    const colour = resolve(playerColour(action.player));
    if (isOwn(action)) {
      const [x, y] = view.point(...from);
      Object.assign(context, { font: "11px system-ui, sans-serif", textAlign: "center", fillStyle: colour });
      context.fillText(words(action.type).slice(0, 24), x, y + 26);
    }
    if (to) {
      drawLine(context, [view.point(...from), view.point(...to)], colour, isKill ? 2.5 : 1);
    } else {
      context.beginPath();
      context.arc(...view.point(...from), RADIUS + 8 * (1.2 - life), 0, 2 * Math.PI);
      Object.assign(context, { strokeStyle: colour, lineWidth: 1 });
      context.stroke();
    }
  }

  function drawPlayer(context, view, id, place) {
    const [x, y] = view.point(...place.position);
    const colour = resolve(playerColour(id));
    const health = healthAt(tracks.get(id), state.time);
    const opacity = opacityOf(id, place);
    context.globalAlpha = opacity;
    if (place.gone) {
      if (health === 0) {
        drawLine(
          context,
          [
            [x - 5, y - 5],
            [x + 5, y + 5],
            [x, y],
            [x - 5, y + 5],
            [x + 5, y - 5],
          ],
          colour,
          2.5,
        );
      }
      return;
    }
    context.globalAlpha = opacity * 0.5;
    drawLine(
      context,
      place.trail.map((point) => view.point(...point)),
      colour,
      2,
    );
    context.globalAlpha = opacity;
    context.beginPath();
    const worn = numberOf(id);
    context.arc(x, y, (worn ? NUMBERED_RADIUS : RADIUS) + (state.player === id ? 2 : 0), 0, 2 * Math.PI);
    Object.assign(context, {
      fillStyle: colour,
      strokeStyle: resolve(state.player === id ? "var(--ink)" : "var(--card)"),
      lineWidth: 2,
    });
    context.fill();
    context.stroke();
    if (health != null) {
      context.fillRect(x - 10, y + 10, (20 * health) / tracks.get(id).full, 3);
    }
    if (worn) {
      Object.assign(context, {
        font: "700 12px system-ui, sans-serif",
        textAlign: "center",
        textBaseline: "middle",
      });
      Object.assign(context, { fillStyle: resolve("var(--card)") }).fillText(worn, x, y + 1);
    }
  }

  return { tracks, recentActions, drawScene };
}
