package mazegenerator;

import java.awt.Cursor;
import java.awt.EventQueue;
import java.awt.Frame;
import java.awt.Insets;
import java.awt.Rectangle;
import java.awt.event.ComponentListener;
import java.awt.event.FocusEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.awt.event.WindowListener;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import processing.awt.PSurfaceAWT;
import processing.core.PApplet;
import processing.core.PConstants;
import processing.core.PGraphics;

/** The default renderer's window. It outlives its sketch, so that the next can start in it. */
public final class Window extends PSurfaceAWT {
  /** False for a restart, which must leave the keyboard to the editor. */
  public static volatile boolean takesKeyboard = true;

  /** The one window, once it is open. */
  public static volatile Window open;

  private final List<ComponentListener> silenced = new ArrayList<>();
  private Thread animation;
  private Pacer pacer = new Pacer();
  private volatile View view; // while it stands in for Processing's canvas
  private boolean isResizable;
  private String title = "";
  private String hint = "";

  private Window(PGraphics graphics) {
    super(graphics);
  }

  static Window of(PGraphics graphics) {
    return open == null ? new Window(graphics) : open;
  }

  /** A window that is never shown, and only passes events to a sketch. */
  static Window unopened(PApplet sketch) {
    Window window = new Window(sketch.g);
    window.initOffscreen(sketch);
    return window;
  }

  public Frame frame() {
    return canvas().getFrame();
  }

  private SmoothCanvas canvas() {
    return (SmoothCanvas) getNative();
  }

  /** Begins the next frame now, however low the frame rate. */
  public void wake() {
    pacer.wake();
  }

  /** Sets the text that is shown after the title, even a title that the sketch sets. */
  public void setHint(String hint) {
    this.hint = hint;
    setTitle(title);
  }

  @Override
  public void setTitle(String title) {
    this.title = title;
    super.setTitle(title + hint);
  }

  /** Ends the sketch's frames. False if the current one outlasts `timeout` milliseconds. */
  public boolean release(long timeout) throws InterruptedException {
    sketch.finished = true;
    wake();
    animation.join(timeout);
    if (animation.isAlive()) {
      return false;
    }
    ((Sketch) sketch).detach();
    takesKeyboard = false;
    return true;
  }

  @Override
  public void initFrame(PApplet next) {
    if (open == this) {
      reuseFor(next);
      return;
    }
    super.initFrame(next);
    for (WindowListener ofTheFirstSketch : frame().getWindowListeners()) {
      frame().removeWindowListener(ofTheFirstSketch);
    }
    frame()
        .addWindowListener(
            new WindowAdapter() {
              @Override
              public void windowClosing(WindowEvent event) {
                sketch.exit();
              }
            });
  }

  /** Skips Processing's icon where possible: it is slow to load, and py5 replaces it at once. */
  @Override
  protected void setProcessingIcon(Frame frame) {
    if (!takesKeyboard || PApplet.platform == PConstants.MACOS) {
      super.setProcessingIcon(frame);
    }
  }

  private void reuseFor(PApplet next) {
    next.focused = sketch.focused;
    sketch = next;
    Renderer last = (Renderer) graphics;
    int width = next.width;
    int height = next.height;
    graphics = next.g;
    last.freePictures();
    setResizable(false);
    setAlwaysOnTop(false);
    setCursor(PConstants.ARROW);
    next.setSize(width, height);
    if (width != last.width || height != last.height) {
      next.width = 0; // or setSize() would see nothing to do
      resizeNow(width, height);
    }
  }

  @Override
  public void placeWindow(int[] location, int[] editorLocation) {
    if (open == this) {
      sketch.postWindowMoved(frame().getX(), frame().getY());
    } else {
      super.placeWindow(location, editorLocation);
    }
  }

  @Override
  public void setVisible(boolean visible) {
    if (takesKeyboard) {
      super.setVisible(visible);
    } else if (visible != frame().isVisible()) {
      frame().setAutoRequestFocus(false);
      frame().setVisible(visible);
      (view == null ? canvas() : view).requestFocusInWindow();
    }
  }

  // While a View stands in for the canvas.

  /** Shows the view instead of the canvas. Removes the listeners that would resize the window. */
  Frame dock(View view) {
    this.view = view;
    for (ComponentListener listener : frame().getComponentListeners()) {
      if (listener.getClass().getEnclosingClass() == PSurfaceAWT.class) {
        frame().removeComponentListener(listener);
        silenced.add(listener);
      }
    }
    setResizable(isResizable);
    frame().add(view, 0);
    view.requestFocusInWindow();
    canvas().setVisible(false);
    render();
    return frame();
  }

  /** Shows the canvas again. False if no View was there. */
  boolean undock() {
    if (view == null) {
      return false;
    }
    canvas().setVisible(true);
    canvas().requestFocusInWindow();
    frame().remove(view);
    view = null;
    Insets border = frame().getInsets();
    frame()
        .setSize(
            Math.max(canvas().getWidth(), MIN_WINDOW_WIDTH) + border.left + border.right,
            Math.max(canvas().getHeight(), MIN_WINDOW_HEIGHT) + border.top + border.bottom);
    setResizable(isResizable);
    silenced.forEach(frame()::addComponentListener);
    silenced.clear();
    return true;
  }

  void relay(KeyEvent event) {
    nativeKeyEvent(event);
  }

  void relay(MouseEvent event) {
    nativeMouseEvent(event);
  }

  void relay(FocusEvent event) {
    sketch.focused = event.getID() == FocusEvent.FOCUS_GAINED;
  }

  Cursor cursor() {
    return canvas().getCursor();
  }

  @Override
  public void setResizable(boolean isResizable) {
    this.isResizable = isResizable;
    super.setResizable(isResizable && view == null);
  }

  @Override
  public void setSize(int width, int height) {
    super.setSize(width, height);
    View docked = view;
    if (docked != null) {
      EventQueue.invokeLater(() -> docked.fit(false));
    }
  }

  /** Resizes in AWT's thread, so that no repaint happens in the middle. */
  private void resizeNow(int width, int height) {
    Runnable resize =
        () -> {
          setSize(width, height);
          canvas().createBufferStrategy(2); // the old one shows nothing after two quick resizes
        };
    if (EventQueue.isDispatchThread()) {
      resize.run();
    } else {
      CompletableFuture.runAsync(resize, EventQueue::invokeLater).join();
    }
  }

  /** Resizes, keeping the window centred, and its top left corner on the screen. */
  void resizeAboutCentre(int width, int height) {
    Rectangle before = frame().getBounds();
    resizeNow(width, height);
    if (takesKeyboard && sketch.frameCount == 0) { // later, it stays where the user has put it
      int left = before.x + (before.width - frame().getWidth()) / 2;
      int top = before.y + (before.height - frame().getHeight()) / 2;
      setLocation(Math.max(left, Math.min(before.x, 0)), Math.max(top, Math.min(before.y, 0)));
    }
  }

  @Override
  protected void render() {
    View docked = view;
    if (docked == null) {
      super.render();
    } else if (graphics.image != null) {
      docked.showCanvas(graphics.image);
    }
  }

  /** Shows the canvas as it stands, in the middle of a hook. */
  public void present() {
    render();
  }

  // Frames.

  private void show() {
    if (sketch instanceof Sketch ours && ours.player != null) {
      ours.player.show(this::render);
    } else {
      render();
    }
  }

  @Override
  public Thread createThread() {
    open = this;
    pacer = new Pacer();
    animation = new Thread(this::animate, "Animation Thread");
    return animation;
  }

  private void animate() {
    sketch.start();
    while (Thread.currentThread() == thread && !sketch.finished) {
      checkPause();
      boolean isSetup = sketch.frameCount == 0;
      sketch.handleDraw();
      show();
      if (!isSetup) { // the first draw() follows at once, however low the frame rate
        pacer.waitForNextFrame(() -> frameRatePeriod);
      }
    }
    sketch.dispose();
    if (sketch.exitCalled()) {
      sketch.exitActual();
    }
  }
}
