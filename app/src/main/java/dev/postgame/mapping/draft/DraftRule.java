package dev.postgame.mapping.draft;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a draft makes of one type of row.
 *
 * @param values by the mapping's key, before any are moved to its top
 * @param where which of the rows it takes, if not all
 * @param remark what its reader should know, or nothing
 */
record DraftRule(
    String type,
    LogSample rows,
    String as,
    Map<String, SampledField> values,
    @Nullable String where,
    String remark) {
  boolean isOwn() {
    return as.startsWith("x-");
  }
}
