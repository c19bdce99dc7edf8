package dev.postgame.game.eve;

import java.util.Locale;

/** A synthetic pilot in a hull. */
record Ship(String pilot, String hull) {
  /** The ways in which overviews label a ship. */
  enum Overview {
    TAGS_ONLY(
        "<font size=9><color=0xFFFFFFFF><i>%1$s</i></color></font> <font size=12><b>%2$s</b></font>"),
    DASHES("<font size=10><b>%2$s</b></font><color=0xFFFFB300> - %1$s - </color>"),
    TICKERS("<b>%1$s</b> <color=0xFFFFB300>[ALLY]</color><font size=12>[.SYN]</font> <b>%2$s</b>"),
    BRACKETS(" <u><b>%2$s</b></u> [<b>ALLY</b>] [<b>SYN</b>]  [%1$s]<color=0xFFFFFFFF><b> -"),
    ESCAPED("%1$s [ALLY]&lt;SYN&gt;(%2$s)"),
    HINTED("%1$s<b><fontsize=13> <localized hint=\"%2$s\">舰船*<color=0xFF3399FF> [SYN]</color>"),
    HULL_ONLY("<fontsize=12><b> <u>%2$s</u></b></fontsize>"),
    NOTHING("");

    private final String format;

    Overview(String format) {
      this.format = format;
    }

    String label(Ship ship) {
      return String.format(Locale.ROOT, format, ship.pilot, ship.hull);
    }
  }

  String damageLabel() {
    return pilot + "[SYN](" + hull + ")";
  }
}
