package dev.postgame.compare;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the user asks of a comparison, beside its groups. */
public final class ComparisonRules {
  public final List<String> like = new ArrayList<>();
  public final List<ValuePattern> where = new ArrayList<>();
  public final List<FigureSelector> only = new ArrayList<>();
  public final List<FigureLimit> bounds = new ArrayList<>();
  public @Nullable String team;
}
