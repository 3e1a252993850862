package mazegenerator;

import java.awt.image.WritableRaster;
import java.util.Arrays;

/**
 * Finds which tiles of the canvas differ from the last picture, and takes the others from a copy.
 *
 * <p>A tile's fingerprint mixes those of the marks over it, in order. The marks that touch a
 * changed tile are drawn whole, and what they spill on other tiles is covered again. Clipping would
 * be simpler, but Java smooths a clipped shape a little differently.
 */
final class Repaint {
  private static final int TILE = 8; // pixels a side

  private final WritableRaster canvas;
  private final WritableRaster copy;
  private final int columns;
  private final int rows;
  private long[] before;
  private long[] now;
  private int[] boxes = new int[1024]; // for each mark: left, top, right and bottom, in tiles
  private int count;

  Repaint(WritableRaster canvas) {
    this.canvas = canvas;
    copy = canvas.createCompatibleWritableRaster();
    columns = (canvas.getWidth() + TILE - 1) / TILE;
    rows = (canvas.getHeight() + TILE - 1) / TILE;
    before = new long[columns * rows];
    now = new long[columns * rows];
  }

  boolean isFor(WritableRaster raster) {
    return raster == canvas;
  }

  /** The canvas has just been cleared to a background with this fingerprint. */
  void begin(long background) {
    Arrays.fill(now, background);
    count = 0;
  }

  int count() {
    return count;
  }

  void add(Mark mark) {
    int left = first(mark.left), right = end(mark.right, columns);
    int top = first(mark.top), bottom = end(mark.bottom, rows);
    if (4 * count == boxes.length) {
      boxes = Arrays.copyOf(boxes, 2 * boxes.length);
    }
    int at = 4 * count++;
    boxes[at] = left;
    boxes[at + 1] = top;
    boxes[at + 2] = right;
    boxes[at + 3] = bottom;
    for (int row = top; row < bottom; row++) {
      for (int tile = row * columns + left; tile < row * columns + right; tile++) {
        now[tile] = Mark.mix(now[tile], mark.fingerprint);
      }
    }
  }

  /**
   * The indices of the marks to draw. Python waits for this, so unchanged rows are tested first.
   */
  int[] marksOnChangedTiles() {
    int[] changedAbove = new int[rows + 1];
    for (int row = 0; row < rows; row++) {
      int from = row * columns, to = from + columns;
      boolean isSame = Arrays.equals(now, from, to, before, from, to);
      changedAbove[row + 1] = changedAbove[row] + (isSame ? 0 : 1);
    }
    int[] found = new int[16];
    int length = 0;
    for (int index = 0; index < count; index++) {
      int top = boxes[4 * index + 1], bottom = boxes[4 * index + 3];
      if (top < bottom && changedAbove[top] < changedAbove[bottom] && isChangedUnder(index)) {
        found = length == found.length ? Arrays.copyOf(found, 2 * length) : found;
        found[length++] = index;
      }
    }
    return Arrays.copyOf(found, length);
  }

  private boolean isChangedUnder(int index) {
    for (int row = boxes[4 * index + 1]; row < boxes[4 * index + 3]; row++) {
      for (int column = boxes[4 * index]; column < boxes[4 * index + 2]; column++) {
        if (isChanged(row, column)) {
          return true;
        }
      }
    }
    return false;
  }

  /** Saves the changed tiles in the copy, and restores the other tiles from it. */
  void finish() {
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++) {
        int start = column;
        while (column < columns && isChanged(row, column)) {
          column++;
        }
        if (column > start) {
          keep(start * TILE, row * TILE, (column - start) * TILE);
        }
      }
    }
    canvas.setDataElements(0, 0, copy);
    long[] spare = before;
    before = now;
    now = spare;
  }

  private void keep(int x, int y, int tilesWidth) {
    int width = Math.min(tilesWidth, canvas.getWidth() - x);
    int height = Math.min(TILE, canvas.getHeight() - y);
    copy.setDataElements(x, y, canvas.createChild(x, y, width, height, 0, 0, null));
  }

  private boolean isChanged(int row, int column) {
    return now[row * columns + column] != before[row * columns + column];
  }

  private static int first(float pixel) {
    return Math.max((int) pixel, 0) / TILE;
  }

  private static int end(float pixel, int tiles) {
    return pixel < 0 ? 0 : Math.min((int) pixel / TILE + 1, tiles);
  }
}
