"""Records OpenCV's blur and colours in opencv.json, for the tests of the pictures and of the pages. Needs python3-opencv."""

import json

import cv2
import numpy as np

grid = np.zeros((12, 16), np.float32)
grid[0, 0], grid[5, 7], grid[6, 7], grid[11, 14] = 4, 10, 2.5, 7
ramp = np.arange(256, dtype=np.uint8).reshape(1, 256)
blurs = [
    {"sigma_x": x, "sigma_y": y, "result": cv2.GaussianBlur(grid, (0, 0), x, sigmaY=y).ravel().round(6).astype(float).round(6).tolist()}
    for x, y in [(1.0, 1.0), (2.3, 0.8), (5.0, 5.0)]
]
colours = {
    name: bytes(cv2.applyColorMap(ramp, getattr(cv2, "COLORMAP_" + name.upper()))[0, :, ::-1].ravel()).hex()
    for name in ["inferno", "viridis", "turbo", "jet"]
}
# Worked out on paper: the median visited cell is 1, so the knee is 6, where the scale is at 0.8.
intensity = {"weights": [1, 1, 1, 0, 0, 1, 1], "blurred": [1, 1, 1, 1.5, 0, 24, 96], "result": [0.326599, 0.326599, 0.326599, 0.4, 0, 0.9, 1]}
with open("opencv.json", "w") as out:
    json.dump({"opencv": cv2.__version__, "columns": 16, "grid": grid.ravel().tolist(), "blurs": blurs, "colours": colours, "intensity": intensity}, out)
    out.write("\n")
