package mazegenerator;

import java.awt.Frame;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.awt.event.WindowListener;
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

  private Thread animation;

  private Window(PGraphics graphics) {
    super(graphics);
  }

  static Window of(PGraphics graphics) {
    return open == null ? new Window(graphics) : open;
  }

  public Frame frame() {
    return ((SmoothCanvas) getNative()).getFrame();
  }

  /** Ends the sketch's frames. False if the current one is not over in so many milliseconds. */
  public boolean release(long timeout) throws InterruptedException {
    sketch.finished = true;
    animation.interrupt(); // it may be waiting for its next frame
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
      takeIn(next);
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

  /** Its seven pictures are slow to load, and py5's icon takes their place at once. */
  @Override
  protected void setProcessingIcon(Frame frame) {
    if (!takesKeyboard || PApplet.platform == PConstants.MACOS) {
      super.setProcessingIcon(frame);
    }
  }

  private void takeIn(PApplet next) {
    next.focused = sketch.focused;
    sketch = next;
    Renderer last = (Renderer) graphics;
    graphics = next.g;
    last.freePictures();
    setResizable(false);
    setAlwaysOnTop(false);
    setCursor(PConstants.ARROW);
    int width = next.width;
    next.width = 0; // or setSize() would see nothing to do
    setSize(width, next.height);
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
      ((SmoothCanvas) getNative()).requestFocusInWindow();
    }
  }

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
    animation =
        new AnimationThread() {
          @Override
          public void callDraw() {
            // The first draw() follows setup() at once, however low the frame rate.
            int frames = sketch.frameCount == 0 ? 2 : 1;
            for (int i = 0; i < frames && !sketch.finished; i++) {
              sketch.handleDraw();
              show();
            }
          }
        };
    return animation;
  }
}
