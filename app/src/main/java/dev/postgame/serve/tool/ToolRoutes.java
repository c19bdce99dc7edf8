package dev.postgame.serve.tool;

import dev.postgame.serve.app.App;

/** Adds the screens that work on the library. */
public final class ToolRoutes {
  private ToolRoutes() {}

  public static void addTo(App app) {
    Downloads downloads = new Downloads(app);
    CompareRoutes.addTo(app, downloads);
    CorrectionRoutes.addTo(app);
    MatchTimeRoutes.addTo(app);
    SaveRoutes.addTo(app, downloads);
    SqlRoutes.addTo(app, downloads);
  }
}
