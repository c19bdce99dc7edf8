// Blur and Intensity do this for the PNG files. Both languages are tested against one file of values.
const KNEE_OVER_MEDIAN = 6;
const AT_KNEE = 0.8;

/** Adds up the layers that pass the test, which gets a layer's player, team and time slice. */
export function sumLayers(heatmap, keep) {
  const grid = new Float32Array(heatmap.columns * heatmap.rows);
  for (const [player, team, slice, steps, weights] of heatmap.layers) {
    if (keep(player, team, slice)) {
      for (let i = 0, cell = 0; i < steps.length; i++) {
        cell += steps[i];
        grid[cell] += weights[i];
      }
    }
  }
  return grid;
}

/** Returns each cell's intensity from 0 to 1, scaled so that one hot spot does not wash out the rest. */
export function intensities(grid, blurred) {
  const visited = blurred.filter((_value, cell) => grid[cell] > 0).sort();
  const peak = blurred.reduce((most, value) => Math.max(most, value), 0);
  const knee = Math.min(peak, visited[visited.length >> 1] * KNEE_OVER_MEDIAN) || 1;
  const atKnee = knee < peak ? Math.max(AT_KNEE, Math.sqrt(knee / peak)) : 1;
  return blurred.map((value) =>
    value <= knee
      ? atKnee * Math.sqrt(value / knee)
      : atKnee + ((1 - atKnee) * Math.log(value / knee)) / Math.log(peak / knee),
  );
}

/** A Gaussian blur with a kernel of four sigmas each way, and edges that mirror. */
export function blur(grid, columns, sigmaX, sigmaY) {
  return blurRowsAndTurn(blurRowsAndTurn(grid, columns, sigmaX), grid.length / columns, sigmaY);
}

function blurRowsAndTurn(grid, columns, sigma) {
  const rows = grid.length / columns;
  const radius = (Math.round(sigma * 8 + 1) | 1) >> 1;
  const bell = Array.from({ length: 2 * radius + 1 }, (_weight, i) =>
    i === radius ? 1 : Math.exp(-((i - radius) ** 2) / (2 * sigma ** 2)),
  );
  const area = bell.reduce((sum, weight) => sum + weight);
  const period = Math.max(1, 2 * columns - 2);
  const sources = Array.from({ length: columns + 2 * radius }, (_source, i) => {
    const within = Math.abs(i - radius) % period;
    return within < columns ? within : period - within;
  });
  const result = new Float32Array(grid.length);
  for (let row = 0; row < rows; row++) {
    sources.forEach((source, at) => {
      const value = grid[row * columns + source];
      for (let to = Math.max(0, at - 2 * radius); value > 0 && to <= Math.min(columns - 1, at); to++) {
        result[to * rows + row] += (value * bell[at - to]) / area;
      }
    });
  }
  return result;
}
