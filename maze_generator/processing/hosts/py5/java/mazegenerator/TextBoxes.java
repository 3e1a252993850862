package mazegenerator;

import java.awt.Graphics2D;
import java.awt.font.TextLayout;
import java.awt.geom.Rectangle2D;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import processing.core.PFont;

/** Where the ink of a line of text falls. Measuring is as slow as drawing, so it is done once. */
final class TextBoxes {
  private static final int MOST_REMEMBERED = 1 << 15;

  /** Measured from the start of the baseline. `serial` is unique to a text and its font. */
  static final class Box {
    long serial;
    float left, top, right, bottom;
  }

  private final Map<List<Object>, Box> known = new HashMap<>();
  private long serial;

  Box of(String text, PFont typeface, Graphics2D pen) {
    List<Object> key = List.of(text, typeface, pen.getFont(), pen.getFontRenderContext());
    Box box = known.get(key);
    if (box == null) {
      if (known.size() >= MOST_REMEMBERED) {
        known.clear();
      }
      known.put(key, box = measure(text, pen));
    }
    return box;
  }

  private Box measure(String text, Graphics2D pen) {
    TextLayout layout = new TextLayout(text, pen.getFont(), pen.getFontRenderContext());
    Rectangle2D ink = layout.getBounds();
    Box box = new Box();
    box.serial = ++serial;
    box.left = (float) Math.min(ink.getMinX(), 0);
    box.top = (float) Math.min(ink.getMinY(), -layout.getAscent());
    box.right = (float) Math.max(ink.getMaxX(), layout.getAdvance());
    box.bottom = (float) Math.max(ink.getMaxY(), layout.getDescent());
    return box;
  }
}
