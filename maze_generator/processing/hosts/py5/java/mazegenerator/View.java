package mazegenerator;

import java.awt.AWTEvent;
import java.awt.Canvas;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.Frame;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GraphicsEnvironment;
import java.awt.Image;
import java.awt.Insets;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.event.FocusEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.lang.reflect.InvocationTargetException;
import javax.swing.JFrame;

/**
 * Shows the canvas enlarged, or the panel. It takes the place of Processing's own canvas in
 * the window or, for OpenGL and a full screen, it has a window of its own.
 */
public final class View extends Canvas {
  private static final int TITLE_BAR = 40; // an estimate: the real height is known only once shown

  private volatile Window window; // turns our events into the sketch's
  private volatile Image shown;
  private volatile boolean hasSheet;
  private Frame frame;
  private Dimension wanted;
  private volatile Rectangle canvasBox = new Rectangle(); // the mouse is the sketch's in it
  private Sketch sketch;
  private boolean isOnPanel;
  private boolean isHeld;

  public View() {
    setBackground(Color.BLACK);
    setFocusTraversalKeysEnabled(false);
    enableEvents(
        AWTEvent.KEY_EVENT_MASK
            | AWTEvent.FOCUS_EVENT_MASK
            | AWTEvent.MOUSE_EVENT_MASK
            | AWTEvent.MOUSE_MOTION_EVENT_MASK
            | AWTEvent.MOUSE_WHEEL_EVENT_MASK);
  }

  /** The largest size that a window's content can have on this screen. */
  public static Dimension room() {
    Rectangle screen = screen();
    return new Dimension(screen.width, screen.height - TITLE_BAR);
  }

  /** How many of the screen's pixels make one of a window's. */
  public static double screenScale() {
    var device = GraphicsEnvironment.getLocalGraphicsEnvironment().getDefaultScreenDevice();
    return device.getDefaultConfiguration().getDefaultTransform().getScaleX();
  }

  /** Draws an image with sharp pixels if it is enlarged, and smoothed if it is shrunk. */
  static void drawSharply(Graphics2D pen, Image image, int width, int height) {
    boolean shrinks = image.getWidth(null) > width * pen.getTransform().getScaleX();
    pen.setRenderingHint(
        RenderingHints.KEY_INTERPOLATION,
        shrinks
            ? RenderingHints.VALUE_INTERPOLATION_BILINEAR
            : RenderingHints.VALUE_INTERPOLATION_NEAREST_NEIGHBOR);
    pen.drawImage(image, 0, 0, width, height, null);
  }

  public void placeCanvas(int x, int y, int width, int height) {
    canvasBox = new Rectangle(x, y, width, height);
  }

  /** Opens, or takes a new size. */
  public void open(Sketch sketch, int width, int height)
      throws InterruptedException, InvocationTargetException {
    boolean docks = sketch.getSurface() instanceof Window && !sketch.sketchFullScreen();
    Window relay = docks ? (Window) sketch.getSurface() : Window.unopened(sketch);
    EventQueue.invokeAndWait(
        () -> {
          boolean isNewSize = !new Dimension(width, height).equals(wanted);
          window = relay;
          wanted = new Dimension(width, height);
          this.sketch = sketch;
          if (frame == null) {
            frame = docks ? relay.dock(this) : ownFrame();
          }
          fit(isNewSize);
          if (!frame.isVisible() && !docks) {
            frame.setVisible(true);
          }
          requestFocusInWindow();
        });
  }

  public void close() {
    EventQueue.invokeLater(
        () -> {
          if (frame != null && !window.undock()) {
            frame.dispose();
          }
          frame = null;
          wanted = null;
        });
  }

  /** Shows this image of the canvas and the panel or, if it is null, the canvas alone. */
  public void showSheet(Image sheet) {
    hasSheet = sheet != null;
    if (hasSheet) {
      present(sheet);
    } else if (window != null) {
      window.render();
    }
  }

  void showCanvas(Image canvas) {
    if (!hasSheet) {
      present(canvas);
    }
  }

  /** Gives the window our size. Once it has grown, it may have to move to stay on the screen. */
  void fit(boolean mayMove) {
    if (frame == null) {
      return;
    }
    Insets border = frame.getInsets();
    int width = wanted.width + border.left + border.right;
    int height = wanted.height + border.top + border.bottom;
    Rectangle screen = screen();
    int x = frame.getX();
    int y = frame.getY();
    if (mayMove && screen.contains(x, y)) {
      x = Math.max(screen.x, Math.min(x, screen.x + screen.width - width));
      y = Math.max(screen.y, Math.min(y, screen.y + screen.height - height));
    }
    setBounds(0, 0, wanted.width, wanted.height);
    frame.setBounds(x, y, width, height);
    frame.validate();
  }

  @Override
  public void update(Graphics pen) {
    paint(pen);
  }

  @Override
  public void paint(Graphics pen) {
    if (shown != null) {
      drawSharply((Graphics2D) pen, shown, getWidth(), getHeight());
    }
  }

  @Override
  protected void processEvent(AWTEvent event) {
    if (event instanceof KeyEvent key) {
      window.relay(key);
    } else if (event instanceof FocusEvent focus) {
      window.relay(focus);
    } else if (event instanceof MouseEvent mouse) {
      takeMouse(mouse);
    }
  }

  private void present(Image image) {
    shown = image;
    Graphics pen = getGraphics();
    if (pen != null) {
      paint(pen);
      pen.dispose();
      getToolkit().sync();
    }
  }

  /** A drag belongs to the side where it began. */
  private void takeMouse(MouseEvent event) {
    int kind = event.getID();
    Rectangle box = canvasBox;
    if (!isHeld) {
      isOnPanel = hasSheet && !box.contains(event.getPoint());
      setCursor(isOnPanel ? null : window.cursor());
    }
    isHeld = kind == MouseEvent.MOUSE_PRESSED || (isHeld && kind != MouseEvent.MOUSE_RELEASED);
    if (!isOnPanel) {
      int x = Math.floorDiv((event.getX() - box.x) * sketch.width, Math.max(1, box.width));
      int y = Math.floorDiv((event.getY() - box.y) * sketch.height, Math.max(1, box.height));
      event.translatePoint(x - event.getX(), y - event.getY());
      window.relay(event);
    } else if (event instanceof MouseWheelEvent wheel) {
      Controls.mouse("mouse_wheel", event.getX(), event.getY(), wheel.getWheelRotation());
    } else if (kind == MouseEvent.MOUSE_PRESSED) {
      Controls.mouse("mouse_pressed", event.getX(), event.getY(), 0);
    } else if (kind == MouseEvent.MOUSE_DRAGGED) {
      Controls.mouse("mouse_dragged", event.getX(), event.getY(), 0);
    } else if (kind == MouseEvent.MOUSE_RELEASED) {
      Controls.mouse("mouse_released", event.getX(), event.getY(), 0);
    }
  }

  private Frame ownFrame() {
    JFrame own = new JFrame("py5");
    own.setLayout(null);
    own.add(this);
    own.setResizable(false);
    own.setLocation(screen().x, screen().y);
    own.setDefaultCloseOperation(JFrame.DO_NOTHING_ON_CLOSE);
    own.addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowClosing(WindowEvent event) {
            Controls.close();
          }

          @Override
          public void windowOpened(WindowEvent event) {
            fit(false); // its border is known only now
          }
        });
    own.addNotify();
    return own;
  }

  private static Rectangle screen() {
    return GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
  }
}
