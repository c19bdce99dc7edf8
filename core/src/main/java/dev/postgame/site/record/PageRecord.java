package dev.postgame.site.record;

import java.util.List;

/**
 * What a folder remembers of a subject's page.
 *
 * @param stamp the hash of all that decides its files
 * @param files those written for it, from the folder's top
 */
public record PageRecord(String stamp, List<String> files) {}
