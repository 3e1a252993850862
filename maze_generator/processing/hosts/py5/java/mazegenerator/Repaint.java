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
  }

  void add(Mark mark) {
    int left = first(mark.left), right = end(mark.right, columns);
    for (int row = first(mark.top), end = end(mark.bottom, rows); row < end; row++) {
      for (int column = left; column < right; column++) {
        now[row * columns + column] = Mark.mix(now[row * columns + column], mark.fingerprint);
      }
    }
  }

  boolean isChangedUnder(Mark mark) {
    int left = first(mark.left), right = end(mark.right, columns);
    for (int row = first(mark.top), end = end(mark.bottom, rows); row < end; row++) {
      for (int column = left; column < right; column++) {
        if (isChanged(row, column)) {
          return true;
        }
      }
    }
    return false;
  }

  /** The changed tiles are now right on the canvas, and the others in the copy. */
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
