package mazegenerator;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;

/** One thing to draw: a fingerprint of all that decides its pixels, and a box that holds them. */
abstract class Mark {
  /** Pixels that smoothing, and Java's rounding of strokes, can add to a shape. */
  private static final int BLUR = 2;

  /** Past this, 32-bit floats are too coarse to trust a box. */
  private static final double FAR = 1e5;

  int color;
  AffineTransform matrix;
  long fingerprint;

  /** In the sketch's coordinates at first; in pixels after `place`. */
  float left, top, right, bottom;

  /** Resets the mark. Marks are reused, because new ones would slow the garbage collector. */
  final void begin(Color color, AffineTransform matrix) {
    this.color = color.getRGB();
    if (this.matrix != matrix) {
      this.matrix = matrix;
    }
    left = top = Float.POSITIVE_INFINITY;
    right = bottom = Float.NEGATIVE_INFINITY;
    fingerprint = mix(0, this.color);
  }

  /** Draws the mark. The caller has already set its matrix on `pen`. */
  abstract void draw(Graphics2D pen);

  /** A hash in which order matters, and every bit of the input affects every bit of the result. */
  static long mix(long hash, long value) {
    long mixed = (hash ^ value) * 0x9E3779B97F4A7C15L + 1;
    mixed = (mixed ^ mixed >>> 32) * 0xD6E8FEB86659FD93L;
    return mixed ^ mixed >>> 32;
  }

  final void describe(long value) {
    fingerprint = mix(fingerprint, value);
  }

  final void describe(float first, float second) {
    describe((long) Float.floatToIntBits(first) << 32 ^ Float.floatToIntBits(second));
  }

  final void cover(float x, float y) {
    describe(x, y);
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }

  /** Converts the box to pixels. `reach` is how far the ink may go beyond the covered points. */
  final void place(double reach) {
    double xx = matrix.getScaleX(), xy = matrix.getShearX(), x0 = matrix.getTranslateX();
    double yx = matrix.getShearY(), yy = matrix.getScaleY(), y0 = matrix.getTranslateY();
    describe(matrix.getType());
    if (!matrix.isIdentity()) {
      for (double number : new double[] {xx, xy, x0, yx, yy, y0}) {
        describe(Double.doubleToLongBits(number));
      }
    }
    double x = (left + (double) right) / 2, halfWidth = right - x;
    double y = (top + (double) bottom) / 2, halfHeight = bottom - y;
    double stretch = Math.abs(xx) + Math.abs(xy) + Math.abs(yx) + Math.abs(yy);
    double margin = reach * stretch + BLUR;
    double across = Math.abs(xx) * halfWidth + Math.abs(xy) * halfHeight + margin;
    double down = Math.abs(yx) * halfWidth + Math.abs(yy) * halfHeight + margin;
    double farthest = (Math.abs(x) + Math.abs(y)) * stretch + Math.abs(x0) + Math.abs(y0);
    boolean isNear = farthest + across + down < FAR; // false for NaN
    left = isNear ? (float) (xx * x + xy * y + x0 - across) : 0;
    top = isNear ? (float) (yx * x + yy * y + y0 - down) : 0;
    right = isNear ? (float) (left + 2 * across) : Float.MAX_VALUE;
    bottom = isNear ? (float) (top + 2 * down) : Float.MAX_VALUE;
  }
}
