package dev.postgame.mapping.draft;

/**
 * A field of a {@link LogSample}, or a part of one such as a position's x.
 *
 * @param path its name, with dots between the levels
 * @param value how a mapping says it
 * @param sql how to select it
 */
record SampledField(String path, String value, String sql) {}
