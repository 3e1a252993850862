package mazegenerator;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.awt.image.WritableRaster;
import java.util.ArrayList;
import java.util.List;
import processing.awt.PGraphicsJava2D;
import processing.core.PFont;
import processing.core.PImage;
import processing.core.PSurface;

/**
 * The default renderer, with the repaint as its last stage.
 *
 * <p>After a background(), shapes and text are held back as marks, just before Java2D would get
 * them. They are drawn at the end of the frame, or before any other use of the canvas, but only
 * where the picture differs from the last.
 */
public final class Renderer extends PGraphicsJava2D {
  /** An endless frame must not fill the memory. */
  private static final int MOST_MARKS = 1 << 20;

  /** A larger canvas is not worth a second copy. */
  private static final int MOST_PIXELS = 1 << 25;

  public Budget budget = new Budget();

  /** Counts of marks since the start, for tests and benchmarks. */
  public long drawn;

  public long skipped;

  private List<Mark> marks = new ArrayList<>(); // the first repaint.count() are live
  private TextBoxes textBoxes = new TextBoxes();
  private Repaint repaint;
  private AffineTransform matrix = new AffineTransform();
  private boolean isEnabled;
  private boolean mayHoldBack;
  private volatile boolean isHoldingBack;

  /** Turns the repaint on or off. It must be off once a sketch or a library may draw on `g2`. */
  public synchronized void setRepainting(boolean isEnabled) {
    drawMarks();
    this.isEnabled = isEnabled;
    mayHoldBack = false;
  }

  synchronized void setSmoothing(int level) {
    if (level != smooth) {
      drawMarks();
      repaint = null; // its fingerprints say nothing of smoothing
      smooth = level;
      handleSmooth();
    }
  }

  /** The canvas's own array, with all that has been asked for drawn. */
  public synchronized int[] ownPixels() {
    drawMarks();
    return Sheet.pixelsOf((BufferedImage) image);
  }

  /** Frees memory. An ended sketch is never collected: Java and Python refer to each other. */
  synchronized void freePictures() {
    isHoldingBack = false;
    image = new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB);
    parent.pixels = pixels = null;
    repaint = null;
    marks = new ArrayList<>();
    textBoxes = new TextBoxes();
  }

  @Override
  public PSurface createSurface() {
    return surface = Window.of(this);
  }

  @Override
  public synchronized void beginDraw() {
    super.beginDraw();
    mayHoldBack = isEnabled && pixelWidth * pixelHeight <= MOST_PIXELS && budget.allowsRepaint();
  }

  @Override
  public synchronized void backgroundImpl() {
    drawMarks();
    super.backgroundImpl();
    if (mayHoldBack && !backgroundAlpha && blendMode == BLEND && g2.getClip() == null) {
      WritableRaster canvas = super.getRaster();
      if (repaint == null || !repaint.isFor(canvas)) {
        repaint = new Repaint(canvas);
      }
      Object strokes = g2.getRenderingHint(RenderingHints.KEY_STROKE_CONTROL);
      repaint.begin(Mark.mix(Mark.mix(0, backgroundColor), strokes.hashCode()));
      mayHoldBack = false;
      isHoldingBack = true;
    }
  }

  // What is held back.

  @Override
  protected void drawShape(Shape shape) {
    fillShape(shape);
    strokeShape(shape);
  }

  @Override
  protected void fillShape(Shape shape) {
    if (!isHoldingBack || !holdsBack(shape, fill, fillColorObject, false)) {
      super.fillShape(shape);
    }
  }

  @Override
  protected void strokeShape(Shape shape) {
    if (!isHoldingBack || !holdsBack(shape, stroke, strokeColorObject, true)) {
      super.strokeShape(shape);
    }
  }

  private synchronized boolean holdsBack(Shape shape, boolean isOn, Color color, boolean isStroke) {
    if (fillGradient || strokeGradient) {
      drawMarks();
    }
    if (!isOn || !isHoldingBack) {
      return false;
    }
    // Unsmoothed, even a fill's pixels depend on the width of the pen.
    BasicStroke pen = isStroke || smooth == 0 ? (BasicStroke) g2.getStroke() : null;
    int next = repaint.count();
    ShapeMark mark =
        next < marks.size() && marks.get(next) instanceof ShapeMark old ? old : new ShapeMark();
    mark.set(shape, color, isStroke, pen, matrix());
    add(mark);
    return true;
  }

  @Override
  protected synchronized void textLineImpl(char[] buffer, int start, int stop, float x, float y) {
    if (isHoldingBack && start < stop && textFont.getNative() != null) {
      add(new TextMark(new String(buffer, start, stop - start), x, y));
    } else {
      super.textLineImpl(buffer, start, stop, x, y); // a bitmap font draws images
    }
  }

  private final class TextMark extends Mark {
    private final PFont typeface = textFont;
    private final Font font = g2.getFont();
    private final String text;
    private final float x;
    private final float y;

    TextMark(String text, float x, float y) {
      begin(fillColorObject, matrix());
      this.text = text;
      this.x = x;
      this.y = y;
      TextBoxes.Box box = textBoxes.of(text, typeface, g2);
      describe(box.serial);
      cover(x, y);
      cover(x + box.left, y + box.top);
      cover(x + box.right, y + box.bottom);
      place(1 + font.getSize2D() / 8);
    }

    @Override
    void draw(Graphics2D pen) {
      textFont = typeface;
      fillColorObject = new Color(color, true);
      pen.setFont(font);
      Renderer.super.textLineImpl(text.toCharArray(), 0, text.length(), x, y);
    }
  }

  /** The current matrix, shared by marks until it changes. Its type also affects thin lines. */
  private AffineTransform matrix() {
    AffineTransform now = g2.getTransform();
    if (!now.equals(matrix) || now.getType() != matrix.getType()) {
      // A second copy: `now` is then never kept, so Java need not allocate it.
      matrix = g2.getTransform();
    }
    return matrix;
  }

  private void add(Mark mark) {
    int index = repaint.count();
    if (index == marks.size()) {
      marks.add(mark);
    } else if (marks.get(index) != mark) {
      marks.set(index, mark);
    }
    repaint.add(mark);
    if (index + 1 == MOST_MARKS) {
      drawMarks();
    }
  }

  private synchronized void drawMarks() {
    if (!isHoldingBack) {
      return;
    }
    isHoldingBack = false;
    AffineTransform ownMatrix = g2.getTransform();
    Stroke ownStroke = g2.getStroke();
    Font ownFont = g2.getFont();
    PFont ownTypeface = textFont;
    Color ownFill = fillColorObject;

    int[] needed = repaint.marksOnChangedTiles();
    AffineTransform applied = null;
    for (int index : needed) {
      Mark mark = marks.get(index);
      if (mark.matrix != applied) {
        g2.setTransform(applied = mark.matrix);
      }
      mark.draw(g2);
    }
    repaint.finish();
    budget.account(needed.length, repaint.count() - needed.length, pixelWidth * pixelHeight);
    drawn += needed.length;
    skipped += repaint.count() - needed.length;

    g2.setTransform(ownMatrix);
    g2.setStroke(ownStroke);
    g2.setFont(ownFont);
    textFont = ownTypeface;
    fillColorObject = ownFill;
  }

  // What must wait for the marks: every other way to read or write the canvas.

  @Override
  public synchronized void endDraw() {
    drawMarks();
    mayHoldBack = false;
    super.endDraw();
  }

  @Override
  public WritableRaster getRaster() {
    drawMarks();
    return super.getRaster();
  }

  @Override
  protected void imageImpl(
      PImage image, float x1, float y1, float x2, float y2, int u1, int v1, int u2, int v2) {
    drawMarks();
    super.imageImpl(image, x1, y1, x2, y2, u1, v1, u2, v2);
  }

  @Override
  public void copy(int sx, int sy, int sw, int sh, int dx, int dy, int dw, int dh) {
    drawMarks();
    super.copy(sx, sy, sw, sh, dx, dy, dw, dh);
  }

  @Override
  public void copy(PImage from, int sx, int sy, int sw, int sh, int dx, int dy, int dw, int dh) {
    drawMarks();
    super.copy(from, sx, sy, sw, sh, dx, dy, dw, dh);
  }

  @Override
  protected void clipImpl(float x1, float y1, float x2, float y2) {
    drawMarks();
    super.clipImpl(x1, y1, x2, y2);
  }

  @Override
  protected void blendModeImpl() {
    if (blendMode != BLEND) {
      drawMarks();
    }
    super.blendModeImpl();
  }

  @Override
  public void hint(int which) {
    drawMarks();
    super.hint(which);
  }
}
