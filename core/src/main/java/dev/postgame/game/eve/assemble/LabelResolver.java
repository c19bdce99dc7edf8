package dev.postgame.game.eve.assemble;

import static java.util.Objects.requireNonNull;

import dev.postgame.game.eve.model.Combatant;
import dev.postgame.game.eve.model.ItemTypes;
import dev.postgame.game.eve.read.LogEntry;
import dev.postgame.game.eve.read.LogMessage;
import dev.postgame.game.eve.read.ScannedLog;
import dev.postgame.game.eve.read.ShipLabel;
import dev.postgame.game.eve.read.StrippedMarkup;
import dev.postgame.spi.InputException;
import dev.postgame.spi.Limits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Works out whom the labels in a match's logs mean, whatever each pilot's overview shows. */
final class LabelResolver {
  private static final Pattern PILOT_NAME =
      Pattern.compile("[\\p{L}\\p{N}'][\\p{L}\\p{N} '.·_-]{0,40}");

  /** Whom a label means, and the hull that it shows. */
  record Meaning(DraftCombatant combatant, @Nullable String hull) {}

  record Ends(Meaning source, Meaning target) {}

  /** Labels of one log with the same brackets have the pilot in the same place. */
  private record Layout(ScannedLog log, String brackets) {
    static Layout of(ScannedLog log, List<ShipLabel.Field> fields) {
      StringBuilder brackets = new StringBuilder();
      fields.forEach(field -> brackets.append(field.bracket()));
      return new Layout(log, brackets.toString());
    }
  }

  private final Map<String, DraftCombatant> combatants = new LinkedHashMap<>();
  private final Map<ScannedLog, List<LogMessage.Known>> messages = new HashMap<>();
  private final Set<String> hulls = new HashSet<>();
  private final Map<Layout, Integer> pilotFields = new HashMap<>();
  private final Map<Layout, Integer> hullFields = new HashMap<>();
  private final Map<ScannedLog, Map<ShipLabel, @Nullable Meaning>> meanings = new LinkedHashMap<>();

  LabelResolver(Map<ScannedLog, List<LogEntry>> entries) {
    entries.forEach(
        (log, lines) -> {
          combatant(log.listener(), Combatant.Role.PILOT).logs.add(log);
          List<LogMessage.Known> distinct = distinctMessages(lines);
          messages.put(log, distinct);
          meanings.put(log, labelsIn(distinct));
        });
    for (ShipLabel.Form form : ShipLabel.Form.values()) {
      if (form == ShipLabel.Form.FRIEND) {
        meanings.forEach(
            (log, labels) -> labels.keySet().forEach(label -> learnLayout(log, label)));
      }
      meanings.forEach(
          (log, labels) ->
              labels.replaceAll((label, known) -> label.form() == form ? read(log, label) : known));
    }
  }

  /** Returns the pilots, those with a log first. */
  List<DraftCombatant> pilots() {
    return combatants.values().stream().filter(DraftCombatant::isPilot).toList();
  }

  /** Returns who acts on whom in each of a log's messages, which are known by identity. */
  IdentityHashMap<LogMessage.Known, Ends> ends(ScannedLog log) {
    IdentityHashMap<LogMessage.Known, Ends> ends = new IdentityHashMap<>();
    requireNonNull(messages.get(log))
        .forEach(
            message ->
                ends.put(
                    message,
                    new Ends(meaning(log, message.source()), meaning(log, message.target()))));
    return ends;
  }

  /** A null label means the log's listener. */
  private Meaning meaning(ScannedLog log, @Nullable ShipLabel label) {
    return label == null
        ? new Meaning(requireNonNull(combatants.get(log.listener())), null)
        : requireNonNull(requireNonNull(meanings.get(log)).get(label));
  }

  private static List<LogMessage.Known> distinctMessages(List<LogEntry> entries) {
    Set<LogMessage> met = Collections.newSetFromMap(new IdentityHashMap<>());
    List<LogMessage.Known> distinct = new ArrayList<>();
    for (LogEntry entry : entries) {
      if (entry.message() instanceof LogMessage.Known known && met.add(known)) {
        distinct.add(known);
      }
    }
    return distinct;
  }

  private static Map<ShipLabel, @Nullable Meaning> labelsIn(List<LogMessage.Known> messages) {
    Map<ShipLabel, @Nullable Meaning> labels = new LinkedHashMap<>();
    for (LogMessage.Known message : messages) {
      labels.put(message.source(), null);
      labels.put(message.target(), null);
    }
    labels.remove(null);
    return labels;
  }

  private Meaning read(ScannedLog log, ShipLabel label) {
    String name = label.plain();
    if (name.isEmpty()) {
      return unidentified(null);
    }
    return switch (label.form()) {
      case DAMAGE -> damaged(log, label, name);
      case FRIEND, OVERVIEW -> overview(log, label);
      case NOTICE -> noticed(log, name);
      case SHOOTER -> new Meaning(combatant(name, Combatant.Role.PILOT), null);
      case NPC, MISSED -> new Meaning(combatant(name, Combatant.Role.THING), null);
    };
  }

  /**
   * A ship is "Pilot's Hull" until it is renamed. One that tells nothing is left as the listener.
   */
  private Meaning noticed(ScannedLog log, String name) {
    DraftCombatant combatant =
        combatants.getOrDefault(
            name, combatants.get(name.substring(0, Math.max(0, name.lastIndexOf("'s ")))));
    return combatant == null ? meaning(log, null) : new Meaning(combatant, null);
  }

  private Meaning damaged(ScannedLog log, ShipLabel label, String text) {
    int hullAt = text.lastIndexOf("](");
    int tickerAt = text.lastIndexOf('[', hullAt);
    if (tickerAt > 0 && text.endsWith(")")) {
      return named(
          text.substring(0, tickerAt).strip(),
          StrippedMarkup.plain(text.substring(hullAt + 2, text.length() - 1)));
    }
    List<ShipLabel.Field> fields = label.fields();
    boolean styled = fields.size() > 1 && fields.stream().anyMatch(field -> isHull(field.text()));
    return styled ? overview(log, label) : new Meaning(combatant(text, Combatant.Role.THING), null);
  }

  private Meaning named(String name, @Nullable String hull) {
    if (hull != null
        && (ItemTypes.isObject(hull) || (hull.equals(name) && !ItemTypes.isShip(hull)))) {
      return new Meaning(combatant(hull, Combatant.Role.THING), null);
    }
    DraftCombatant pilot = combatant(name, Combatant.Role.PILOT);
    if (hull != null) {
      // Now and then a damage line gives a pilot the bare name of an NPC.
      pilot.role = Combatant.Role.PILOT;
      hulls.add(hull);
      pilot.flies(hull);
    }
    return new Meaning(pilot, hull);
  }

  private void learnLayout(ScannedLog log, ShipLabel label) {
    if (label.form() == ShipLabel.Form.FRIEND || label.form() == ShipLabel.Form.OVERVIEW) {
      List<ShipLabel.Field> fields = label.fields();
      int pilot = indexOf(fields, field -> isPilot(field.text()));
      int hull = indexOf(fields, field -> isHull(field.text()) && !isPilot(field.text()));
      if (pilot >= 0) {
        pilotFields.putIfAbsent(Layout.of(log, fields), pilot);
      }
      if (hull >= 0) {
        hullFields.put(Layout.of(log, fields), hull);
      }
    }
  }

  private Meaning overview(ScannedLog log, ShipLabel label) {
    DraftCombatant whole = combatants.get(label.plain());
    if (whole != null && !isHull(whole.name)) {
      return new Meaning(whole, null);
    }
    List<ShipLabel.Field> fields = label.fields();
    Layout layout = Layout.of(log, fields);
    if (fields.size() == 1 && !isHull(fields.get(0).text())) {
      return lone(
          fields.get(0).text(),
          label.form() == ShipLabel.Form.FRIEND || pilotFields.containsKey(layout),
          layout);
    }
    int hullAt = hullIn(fields, layout);
    String hull = hullAt < 0 ? null : fields.get(hullAt).text();
    int objectAt =
        hull != null && isHull(hull)
            ? -1
            : indexOf(fields, field -> ItemTypes.isObject(field.text()) && !isPilot(field.text()));
    if (objectAt >= 0) {
      return new Meaning(combatant(fields.get(objectAt).text(), Combatant.Role.THING), null);
    }
    int pilotAt = pilotIn(fields, layout, hullAt);
    return pilotAt < 0 ? unidentified(hull) : named(fields.get(pilotAt).text(), hull);
  }

  private int hullIn(List<ShipLabel.Field> fields, Layout layout) {
    int usual = hullFields.getOrDefault(layout, -1);
    if (usual >= 0 && isHull(fields.get(usual).text())) {
      return usual;
    }
    int known = indexOf(fields, field -> isHull(field.text()) && !isPilot(field.text()));
    return known >= 0 ? known : usual >= 0 && !isPilot(fields.get(usual).text()) ? usual : -1;
  }

  private int pilotIn(List<ShipLabel.Field> fields, Layout layout, int hullAt) {
    List<Integer> places =
        IntStream.range(0, fields.size()).filter(at -> at != hullAt).boxed().toList();
    int usual = pilotFields.getOrDefault(layout, -1);
    List<IntPredicate> testsBySureness =
        List.of(
            at -> isPilot(fields.get(at).text()),
            at -> at == usual && mayBePilot(fields.get(at)),
            at -> fields.get(at).bracket() == ' ' && mayBePilot(fields.get(at)),
            at -> mayBePilot(fields.get(at)));
    return testsBySureness.stream()
        .flatMap(test -> places.stream().filter(test::test))
        .findFirst()
        .orElse(-1);
  }

  /**
   * Reads a label with no tag or bracket inside: a pilot, an NPC, or a pilot and hull run together.
   */
  private Meaning lone(String text, boolean likelyPilot, Layout layout) {
    PilotAndHull both = PilotAndHull.ofKnown(text, this::isPilot, this::isHull);
    if (both == null && !ItemTypes.isObject(text) && !pilotFields.containsKey(layout)) {
      both = PilotAndHull.cutAtHull(text, this::isHull);
    }
    if (both != null && PILOT_NAME.matcher(both.pilot()).matches()) {
      return named(both.pilot(), both.hull());
    }
    if (likelyPilot
        && !hullFields.containsKey(layout)
        && !ItemTypes.isObject(text)
        && PILOT_NAME.matcher(text).matches()) {
      return named(text, null);
    }
    return new Meaning(combatant(text, Combatant.Role.THING), null);
  }

  private Meaning unidentified(@Nullable String hull) {
    DraftCombatant combatant =
        combatant("Unidentified " + (hull == null ? "ship" : hull), Combatant.Role.UNIDENTIFIED);
    combatant.ship = hull;
    return new Meaning(combatant, hull);
  }

  private DraftCombatant combatant(String name, Combatant.Role role) {
    DraftCombatant combatant =
        combatants.computeIfAbsent(name, unused -> new DraftCombatant(name, role));
    if (combatants.size() > Limits.PLAYERS) {
      throw InputException.limit(
          null, 0, "the match has more than " + Limits.PLAYERS + " pilots and other names");
    }
    return combatant;
  }

  private boolean isPilot(String name) {
    DraftCombatant combatant = combatants.get(name);
    return combatant != null && combatant.isPilot();
  }

  private boolean isHull(String name) {
    return hulls.contains(name) || ItemTypes.isShip(name);
  }

  private static boolean mayBePilot(ShipLabel.Field field) {
    return !field.mayBeTicker() && PILOT_NAME.matcher(field.text()).matches();
  }

  private static int indexOf(List<ShipLabel.Field> fields, Predicate<ShipLabel.Field> test) {
    for (int at = 0; at < fields.size(); at++) {
      if (test.test(fields.get(at))) {
        return at;
      }
    }
    return -1;
  }
}
