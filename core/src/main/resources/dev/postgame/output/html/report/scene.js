import { el } from "common/dom.js";
import { isOwn, words } from "common/format.js";
import { drawLine, drawMarkings } from "common/stage.js";
import { fullHealth, healthAt, lastAtOrBefore, locate } from "report/tracks.js";

const FADE_MS = 8000;
const LEAST_OPACITY = 0.25;
const GRAVE_MS = 4000;
const FLASH_MS = 350;
const KILL_FLASH_MS = 1200;
const RADIUS = 6;

/** Returns the players' tracks and what they did, and a function that draws them at the page's time. */
export function sceneOf({ data, state, eventAt, playerColour, playerName, resolve }) {
  const tracks = new Map(
    data.playback.tracks.map((track) => [track.player, { ...track, full: fullHealth(track) }]),
  );
  const actions = data.playback.actions.map(eventAt);
  const actionTimes = actions.map((action) => action.t);
  let ground = null;

  /** Returns the shots, hits and kills of the last so many milliseconds. */
  function recentActions(time, windowMs) {
    return actions.slice(
      lastAtOrBefore(actionTimes, time - windowMs) + 1,
      lastAtOrBefore(actionTimes, time) + 1,
    );
  }

  function drawScene(context, view) {
    const places = new Map([...tracks].map(([id, track]) => [id, locate(track, state.time)]));
    if (!view.hasPicture && data.arena.markings.length === 0) {
      context.drawImage(trodden(view), 0, 0, view.width, view.height);
    }
    drawMarkings(context, view, data.arena, resolve("var(--muted)"));
    for (const action of recentActions(state.time, KILL_FLASH_MS)) {
      drawAction(context, view, action, places);
    }
    for (const [id, place] of places) {
      if (place && !(place.gone && place.ageMs > GRAVE_MS)) {
        drawPlayer(context, view, id, place);
      }
    }
    context.globalAlpha = 1;
  }

  /** With no picture of the map, all the places where anyone was give its shape. */
  function trodden(view) {
    const colour = resolve("var(--trodden)");
    if (ground?.width !== view.width || ground.dataset.colour !== colour) {
      ground = el("canvas", { width: view.width, height: view.height, "data-colour": colour });
      const context = Object.assign(ground.getContext("2d"), { fillStyle: colour });
      const size = Math.max(6, view.width / 70);
      const cells = new Set(
        [...tracks.values()].flatMap((track) =>
          track.x.map((x, i) =>
            view
              .point(x, track.y[i])
              .map((pixel) => Math.round(pixel / 3) * 3)
              .join(),
          ),
        ),
      );
      for (const cell of cells) {
        context.beginPath();
        context.arc(...cell.split(",").map(Number), size / 2, 0, 2 * Math.PI);
        context.fill();
      }
    }
    return ground;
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
    const opacity =
      Math.max(LEAST_OPACITY, 1 - place.ageMs / FADE_MS) *
      (state.player == null || state.player === id ? 1 : 0.5);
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
    context.arc(x, y, state.player === id ? RADIUS + 2 : RADIUS, 0, 2 * Math.PI);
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
    Object.assign(context, {
      font: "600 11px system-ui, sans-serif",
      textAlign: "center",
      fillStyle: resolve("var(--ink)"),
      strokeStyle: resolve("var(--card)"),
      lineWidth: 3,
    });
    const name = playerName(id).slice(0, 20);
    context.strokeText(name, x, y - 11);
    context.fillText(name, x, y - 11);
  }

  return { tracks, recentActions, drawScene };
}
