package dev.postgame.library.importing;

/**
 * What an import did, in matches.
 *
 * @param unchanged those that the library already had, whole or in a fuller version
 */
public record ImportCounts(long added, long replaced, long unchanged) {}
