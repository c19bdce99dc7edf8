package dev.postgame;

import dev.postgame.model.Report;
import dev.postgame.model.Summary;
import java.util.List;

/**
 * The result of a run.
 *
 * @param reports one for each match found
 * @param summary the totals across them, and the problems that belong to none
 */
public record Analysis(List<Report> reports, Summary summary) {}
