// The same blur and scale as the PNG files have; see Blur and Intensity in the Java source.
const KNEE_OVER_MEDIAN = 6;
const AT_KNEE = 0.8;

/** Adds up the layers that pass the test, which gets a layer's player, team and time slice. */
export function sumLayers(heatmap, keep) {
  const grid = new Float32Array(heatmap.columns * heatmap.rows);
  for (const [player, team, slice, cells] of heatmap.layers) {
    if (keep(player, team, slice)) {
      for (let i = 0, cell = 0; i < cells.length; i += 2) {
        cell += cells[i];
        grid[cell] += cells[i + 1] / heatmap.scale;
      }
    }
  }
  return grid;
}

/** Returns each cell's intensity from 0 to 1, scaled so that one hot spot does not wash out the rest. */
export function intensities(grid, heatmap) {
  const sigma = Math.max(0.01, heatmap.blur * Math.max(heatmap.columns, heatmap.rows));
  const blurred = blurRowsAndTurn(blurRowsAndTurn(grid, heatmap.columns, sigma), heatmap.rows, sigma);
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

function blurRowsAndTurn(grid, columns, sigma) {
  const rows = grid.length / columns;
  const radius = Math.ceil(sigma * 4);
  const kernel = Array.from({ length: 2 * radius + 1 }, (_weight, i) =>
    Math.exp(-((i - radius) ** 2) / (2 * sigma ** 2)),
  );
  const result = new Float32Array(grid.length);
  grid.forEach((value, cell) => {
    const [row, column] = [Math.floor(cell / columns), cell % columns];
    for (
      let to = Math.max(0, column - radius);
      value > 0 && to <= Math.min(columns - 1, column + radius);
      to++
    ) {
      result[to * rows + row] += value * kernel[to - column + radius];
    }
  });
  return result;
}
