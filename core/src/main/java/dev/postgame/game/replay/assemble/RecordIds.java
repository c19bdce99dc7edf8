package dev.postgame.game.replay.assemble;

import dev.postgame.engine.EventBatch;
import dev.postgame.engine.EventKinds;
import dev.postgame.engine.Roster;
import dev.postgame.game.replay.read.RecordBlock;
import dev.postgame.game.replay.read.RecordBuilder;
import dev.postgame.model.Problem;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns the ids in records into the roster's players and teams. */
final class RecordIds {
  private final Roster roster;
  private final ReplayWarnings warnings;
  private final Set<String> warned = new HashSet<>();
  private @Nullable RecordBlock current;

  /** For each symbol of the current block, its player plus one, or 0 if none has been found. */
  private int[] playersBySymbol = {};

  RecordIds(Roster roster, ReplayWarnings warnings) {
    this.roster = roster;
    this.warnings = warnings;
  }

  /** Sets the block whose turn it is, which is fresh if none of its records has been read. */
  void use(RecordBlock block, boolean fresh) {
    if (fresh || current == null) {
      current = block;
      playersBySymbol = new int[block.symbols.size()];
    }
  }

  /** Returns the player of a symbol of the current block, if they have been looked up before. */
  int knownPlayer(int symbol) {
    return playersBySymbol[symbol] - 1;
  }

  int player(RecordBlock block, int symbol) {
    if (symbol == Roster.NONE) {
      return Roster.NONE;
    }
    if (!block.equals(current)) {
      return roster.player(block.symbols.get(symbol));
    }
    if (playersBySymbol[symbol] == 0) {
      playersBySymbol[symbol] = roster.player(block.symbols.get(symbol)) + 1;
    }
    return knownPlayer(symbol);
  }

  int team(RecordBlock block, int symbol) {
    return symbol == Roster.NONE ? Roster.NONE : roster.team(block.symbols.get(symbol));
  }

  /** Returns the first id in the record that is no player's. */
  @Nullable String unknownPlayer(RecordBlock block, int i) {
    EventBatch records = block.records;
    int symbol = isUnknown(block, records.actor(i)) ? records.actor(i) : records.target(i);
    if (isUnknown(block, symbol)) {
      return block.symbols.get(symbol);
    }
    if (records.kind(i) == EventKinds.KILL
        && records.attribute(i, "assists") instanceof List<?> ids) {
      for (Object id : ids) {
        if (roster.player(id.toString()) == Roster.NONE) {
          return id.toString();
        }
      }
    }
    return null;
  }

  /** Returns whether all the ids that the record needs are known; if not, it is skipped. */
  boolean areKnown(RecordBlock block, int i) {
    if (block.records.kind(i) == RecordBuilder.OWN_TYPE
        && !isUnknown(block, block.records.actor(i))) {
      return true;
    }
    String player = unknownPlayer(block, i);
    int team = block.records.team(i);
    if (player != null) {
      skip("player", player);
    } else if (team != Roster.NONE && team(block, team) == Roster.NONE) {
      skip("team", block.symbols.get(team));
    } else {
      return true;
    }
    return false;
  }

  /** An own event may be aimed at a thing, such as a door. It is the last of those added. */
  void keepUnknownAsFields(RecordBlock block, int i, EventBatch added) {
    int target = block.records.target(i);
    int team = block.records.team(i);
    if (isUnknown(block, target)) {
      added.put("target", block.symbols.get(target));
      warnOfField("player", block.symbols.get(target), added);
    }
    if (team != Roster.NONE && team(block, team) == Roster.NONE) {
      added.put("team", block.symbols.get(team));
      warnOfField("team", block.symbols.get(team), added);
    }
  }

  void admitJoiner(RecordBlock block, int i) {
    String id = block.symbols.get(block.records.actor(i));
    String team =
        block.records.team(i) == Roster.NONE ? null : block.symbols.get(block.records.team(i));
    String name = (String) block.records.attribute(i, "name");
    int player = roster.player(id);
    if (player == Roster.NONE) {
      String shown = name == null ? id : name;
      roster.addPlayer(id, shown, ReplayHeader.teamFor(roster, id, shown, team));
      return;
    }
    if (team != null) {
      roster.addTeam(team, team);
    }
    if (name != null) {
      int own = roster.team(id);
      if (own != Roster.NONE && roster.teamName(own).equals(roster.name(player))) {
        roster.renameTeam(own, name);
      }
      roster.rename(player, name);
    }
  }

  private boolean isUnknown(RecordBlock block, int symbol) {
    return symbol != Roster.NONE && player(block, symbol) == Roster.NONE;
  }

  private void skip(String what, String id) {
    warnings.skipRepeated("unknown-" + what, fault(what, id));
  }

  private void warnOfField(String what, String id, EventBatch added) {
    if (warned.add(what + added.kind(added.size() - 1))) {
      warnings.warn(
          "unknown-" + what,
          fault(what, id)
              + "; it was kept as a plain field, as are any more in events of this type");
    }
  }

  private static String fault(String what, String id) {
    return "the event names the "
        + what
        + " "
        + Problem.quote(id)
        + ", which neither the header nor a join gave";
  }
}
