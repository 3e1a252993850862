package mazegenerator;

/**
 * Turns the repaint off for a while, a "rest", when it saves too little drawing. Costs are counted,
 * not timed, so a run is the same on any machine.
 */
public final class Budget {
  private static final int SHORTEST_REST = 32; // in frames
  private static final int LONGEST_REST = 512;
  private static final int PIXELS_A_MARK = 8000; // copied in the time that a small mark takes

  /** More than one, since the first frame after a rest, or of a new game, can skip nothing. */
  private static final int LOSSES_IN_A_ROW = 3;

  private int rest;
  private int nextRest = SHORTEST_REST;
  private int losses;

  /** Call it once a frame. False while the repaint is resting. */
  public boolean allowsRepaint() {
    rest = Math.max(rest - 1, 0);
    return rest == 0;
  }

  /** Notes whether a repaint paid. Python waits during it, so it must skip half of the marks. */
  public void account(int drawn, int skipped, int pixels) {
    if (skipped > drawn + pixels / PIXELS_A_MARK) {
      losses = 0;
      nextRest = SHORTEST_REST;
    } else if (++losses == LOSSES_IN_A_ROW) {
      losses = 0;
      rest = nextRest;
      nextRest = Math.min(4 * nextRest, LONGEST_REST);
    }
  }
}
