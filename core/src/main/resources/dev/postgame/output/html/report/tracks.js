const TRAIL_MS = 3000;

/** Returns the index of the last time that is not after the one given, or -1. */
export function lastAtOrBefore(times, time) {
  let [low, high] = [0, times.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    [low, high] = times[middle] <= time ? [middle + 1, high] : [low, middle];
  }
  return low - 1;
}

/**
 * Returns where a player is and for how long that has been out of date, or null before they are first seen.
 * A step is M (moved here), S (seen here, the way unknown) or G (gone).
 */
export function locate(track, time) {
  const i = lastAtOrBefore(track.t, time);
  if (i < 0) {
    return null;
  }
  const gliding = track.steps[i + 1] === "M" && track.steps[i] !== "G";
  const share = gliding ? (time - track.t[i]) / (track.t[i + 1] - track.t[i]) : 0;
  const along = (values) => values[i] + (gliding ? (values[i + 1] - values[i]) * share : 0);
  const position = [along(track.x), along(track.y)];
  const trail = [position];
  for (let at = i; at >= 0 && track.t[at] > time - TRAIL_MS; at--) {
    trail.push([track.x[at], track.y[at]]);
    if (track.steps[at] !== "M") {
      break;
    }
  }
  return { position, trail, gone: track.steps[i] === "G", ageMs: gliding ? 0 : time - track.t[i] };
}

export function healthAt(track, time) {
  const [times, values] = track.health;
  return values[lastAtOrBefore(times, time)] ?? null;
}

export function fullHealth(track) {
  return track.health[1].reduce((most, value) => Math.max(most, value ?? 0), 0) || 1;
}
