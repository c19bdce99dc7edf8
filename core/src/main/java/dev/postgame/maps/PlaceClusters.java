package dev.postgame.maps;

import dev.postgame.model.Arena;
import java.util.ArrayList;
import java.util.List;

/**
 * Gathers points into places as they come: each joins the nearest place in reach, or begins one.
 */
public final class PlaceClusters {
  /** Of the map's longer side. */
  private static final double REACH = 0.08;

  /** More than any map has room for, so only points far outside it can be left no place. */
  private static final int MOST = 500;

  /** A place, whose centre is the mean of its points. */
  public static final class Place {
    private final int number;
    private double x;
    private double y;
    private double weight;

    private Place(int number) {
      this.number = number;
    }

    /** Returns its number, from 0 in the order of finding. */
    public int number() {
      return number;
    }

    public double x() {
      return x;
    }

    public double y() {
      return y;
    }
  }

  private final double reach;
  private final List<Place> places = new ArrayList<>();

  public PlaceClusters(Arena arena) {
    reach = REACH * Math.max(arena.width(), arena.height());
  }

  /** Adds so many points at one spot, and returns their place. */
  public Place add(double x, double y, double count) {
    Place nearest = null;
    double least = places.size() < MOST ? reach * reach : Double.POSITIVE_INFINITY;
    for (Place place : places) {
      double squared = (place.x - x) * (place.x - x) + (place.y - y) * (place.y - y);
      if (squared <= least) {
        nearest = place;
        least = squared;
      }
    }
    if (nearest == null) {
      nearest = new Place(places.size());
      places.add(nearest);
    }
    nearest.weight += count;
    nearest.x += (x - nearest.x) * count / nearest.weight;
    nearest.y += (y - nearest.y) * count / nearest.weight;
    return nearest;
  }
}
