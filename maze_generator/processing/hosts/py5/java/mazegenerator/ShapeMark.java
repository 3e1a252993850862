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

  private final Shape shape;
  private final boolean isStroked;
  private final BasicStroke stroke; // null where it does not matter

  /** Processing reuses its shapes. The copy keeps their class, which sways how Java2D draws. */
  ShapeMark(
      Shape reused, Color color, boolean isStroked, BasicStroke stroke, AffineTransform matrix) {
    super(color, matrix);
    this.isStroked = isStroked;
    this.stroke = stroke;
    describe(isStroked ? 1 : 0);
    if (reused instanceof Line2D.Float line) {
      shape = new Line2D.Float(line.x1, line.y1, line.x2, line.y2);
      describe(-1);
      cover(line.x1, line.y1);
      cover(line.x2, line.y2);
    } else if (reused instanceof Rectangle2D.Float box) {
      shape = new Rectangle2D.Float(box.x, box.y, box.width, box.height);
      coverFrame(-2, box.x, box.y, box.width, box.height);
    } else if (reused instanceof Ellipse2D.Float oval) {
      shape = new Ellipse2D.Float(oval.x, oval.y, oval.width, oval.height);
      coverFrame(-3, oval.x, oval.y, oval.width, oval.height);
    } else {
      Object copy = reused instanceof Arc2D arc ? arc.clone() : ((Path2D) reused).clone();
      shape = (Shape) copy;
      coverPath();
    }
    if (stroke != null) {
      describe(stroke.getLineWidth(), stroke.getEndCap() * 3 + stroke.getLineJoin());
    }
    place(reach());
  }

  private void coverFrame(int kind, float x, float y, float width, float height) {
    describe(kind);
    describe(width, height);
    cover(x, y);
    cover(x + width, y + height);
  }

  /** A curve stays among its control points. */
  private void coverPath() {
    double[] points = new double[6];
    for (PathIterator path = shape.getPathIterator(null); !path.isDone(); path.next()) {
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
    boolean hasNoSharpCorner = shape instanceof Line2D || shape instanceof Rectangle2D && isUpright;
    if (hasNoSharpCorner || stroke.getLineJoin() != BasicStroke.JOIN_MITER) {
      return stroke.getLineWidth(); // a square cap reaches 0.71 of it
    }
    return stroke.getLineWidth() * stroke.getMiterLimit() / 2;
  }

  @Override
  void draw(Graphics2D pen) {
    pen.setColor(color);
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
