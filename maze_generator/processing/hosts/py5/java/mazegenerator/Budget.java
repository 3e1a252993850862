package mazegenerator;

/**
 * Repaints only while that pays, so that no sketch is slower for it. Costs are counted, not timed,
 * so a run is the same on any machine.
 */
public final class Budget {
  private static final int SHORTEST_REST = 32; // in frames
  private static final int LONGEST_REST = 512;
  private static final int PIXELS_A_MARK = 8000; // copied in the time that a small mark takes

  /** The first frame after a rest skips nothing, and nor does one in which a game starts again. */
  private static final int LOSSES_IN_A_ROW = 3;

  private int rest;
  private int nextRest = SHORTEST_REST;
  private int losses;

  /** Asked once a frame. */
  public boolean allowsRepaint() {
    rest = Math.max(rest - 1, 0);
    return rest == 0;
  }

  /** Held-back marks are drawn while Python waits, so at least half of them must be skipped. */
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
