package mazegenerator;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Arc2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.awt.geom.Rectangle2D;

/** A shape that is stroked, or filled. */
final class ShapeMark extends Mark {
  /** By kind of segment: move, line, quadratic curve, cubic curve, close. */
  private static final int[] POINTS = {1, 1, 2, 3, 0};

  private enum Kind {
    LINE,
    RECTANGLE,
    ELLIPSE,
    OTHER
  }

  private Kind kind;
  private float a, b, c, d; // a line's two ends, or a corner and a size
  private Shape other;
  private boolean isStroked;
  private BasicStroke stroke; // null where it does not matter

  /**
   * Copies `shape`, which Processing reuses. It keeps its class, which affects how Java2D draws.
   */
  void set(Shape shape, Color color, boolean isStroked, BasicStroke pen, AffineTransform matrix) {
    begin(color, matrix);
    this.isStroked = isStroked;
    if (stroke != pen) {
      stroke = pen;
    }
    other = null;
    if (shape instanceof Line2D.Float line) {
      keep(Kind.LINE, line.x1, line.y1, line.x2, line.y2);
    } else if (shape instanceof Rectangle2D.Float box) {
      keep(Kind.RECTANGLE, box.x, box.y, box.width, box.height);
    } else if (shape instanceof Ellipse2D.Float oval) {
      keep(Kind.ELLIPSE, oval.x, oval.y, oval.width, oval.height);
    } else {
      kind = Kind.OTHER;
      other = (Shape) (shape instanceof Arc2D arc ? arc.clone() : ((Path2D) shape).clone());
      coverPath();
    }
    int style = kind.ordinal() * 2 + (isStroked ? 1 : 0);
    if (pen != null) {
      style = (style * 3 + pen.getEndCap()) * 3 + pen.getLineJoin();
    }
    describe(pen == null ? -1 : pen.getLineWidth(), style);
    place(reach());
  }

  private void keep(Kind kind, float a, float b, float c, float d) {
    this.kind = kind;
    this.a = a;
    this.b = b;
    this.c = c;
    this.d = d;
    cover(a, b);
    if (kind == Kind.LINE) {
      cover(c, d);
    } else {
      describe(c, d);
      cover(a + c, b + d);
    }
  }

  /** Covers every control point, since a curve stays within their box. */
  private void coverPath() {
    double[] points = new double[6];
    for (PathIterator path = other.getPathIterator(null); !path.isDone(); path.next()) {
      int segment = path.currentSegment(points);
      describe(segment * 2 + path.getWindingRule());
      for (int i = 0; i < 2 * POINTS[segment]; i += 2) {
        describe(Double.doubleToLongBits(points[i]) * 31 + Double.doubleToLongBits(points[i + 1]));
        cover((float) points[i], (float) points[i + 1]);
      }
    }
  }

  private double reach() {
    if (!isStroked) {
      return 0;
    }
    boolean isUpright = matrix.getShearX() == 0 && matrix.getShearY() == 0;
    boolean hasNoSharpCorner = kind == Kind.LINE || kind == Kind.RECTANGLE && isUpright;
    if (hasNoSharpCorner || stroke.getLineJoin() != BasicStroke.JOIN_MITER) {
      return stroke.getLineWidth(); // a square cap reaches 0.71 of it
    }
    return stroke.getLineWidth() * stroke.getMiterLimit() / 2;
  }

  @Override
  void draw(Graphics2D pen) {
    Shape shape =
        switch (kind) {
          case LINE -> new Line2D.Float(a, b, c, d);
          case RECTANGLE -> new Rectangle2D.Float(a, b, c, d);
          case ELLIPSE -> new Ellipse2D.Float(a, b, c, d);
          case OTHER -> other;
        };
    pen.setColor(new Color(color, true));
    if (stroke != null && stroke != pen.getStroke()) {
      pen.setStroke(stroke);
    }
    if (isStroked) {
      pen.draw(shape);
    } else {
      pen.fill(shape);
    }
  }
}
