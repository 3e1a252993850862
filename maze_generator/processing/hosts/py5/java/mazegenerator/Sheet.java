package mazegenerator;

import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import processing.awt.PGraphicsJava2D;
import processing.core.PApplet;

/** What the window shows while the panel is open. It shares nothing with the sketch's canvas. */
public final class Sheet {
  /** Provides Processing's drawing functions for this canvas. */
  public final PApplet pen = new PApplet();

  private final PGraphicsJava2D graphics = new PGraphicsJava2D();
  private BufferedImage picture;

  public Sheet() {
    pen.pixelDensity = (int) Math.ceil(View.screenScale());
    pen.g = graphics;
    graphics.setParent(pen);
  }

  /** Starts a new drawing of this size. */
  public void begin(int width, int height) {
    if (width != graphics.width || height != graphics.height) {
      graphics.setSize(width, height);
      graphics.image = opaque(graphics.pixelWidth, graphics.pixelHeight);
    }
    graphics.beginDraw();
  }

  /** Draws a `width` by `height` picture at (x, y), scaled to `across` by `down`. */
  public void drawPicture(
      ByteBuffer bytes, int width, int height, int x, int y, int across, int down) {
    if (picture == null || picture.getWidth() != width || picture.getHeight() != height) {
      picture = opaque(width, height);
    }
    bytes.order(ByteOrder.nativeOrder()).asIntBuffer().get(pixelsOf(picture));
    graphics.g2.translate(x, y);
    View.drawSharply(graphics.g2, picture, across, down);
  }

  public BufferedImage end() {
    graphics.g2.dispose();
    return (BufferedImage) graphics.image;
  }

  /** The width at a text size of 1. Call text() or textSize() first, so that there is a font. */
  public double widthOf(String text) {
    Font font = ((Font) graphics.textFont.getNative()).deriveFont(100f);
    return font.getStringBounds(text, new FontRenderContext(null, true, true)).getWidth() / 100;
  }

  /** The image's own array, not a copy. */
  public static int[] pixelsOf(BufferedImage image) {
    return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
  }

  private static BufferedImage opaque(int width, int height) {
    return new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
  }
}
