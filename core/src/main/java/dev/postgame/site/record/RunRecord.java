package dev.postgame.site.record;

import dev.postgame.model.Problems;
import dev.postgame.model.Table;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What a run found that belongs to no match.
 *
 * @param sources a hash of each path that gave it a match. A later run that has them all takes its
 *     place
 * @param tables by game
 */
public record RunRecord(Set<String> sources, Map<String, List<Table>> tables, Problems problems) {}
