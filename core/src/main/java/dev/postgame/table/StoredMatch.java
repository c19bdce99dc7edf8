package dev.postgame.table;

import dev.postgame.model.Report;
import java.util.Map;

/**
 * A report as it is stored.
 *
 * @param key a fingerprint of its content
 * @param uid its first key, which a replacement inherits
 * @param analysis the version and settings that gave it
 */
public record StoredMatch(String key, String uid, Map<String, Object> analysis, Report report) {}
