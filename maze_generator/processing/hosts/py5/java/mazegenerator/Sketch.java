package mazegenerator;

import java.util.Arrays;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import processing.core.PGraphics;
import processing.core.PSurface;
import processing.core.PSurfaceNone;
import processing.event.Event;
import processing.event.KeyEvent;

/** py5's sketch, with our renderer, and with a window that closes whatever the sketch does. */
public class Sketch extends py5.core.Sketch {
  private static final Executor EVENTS = Threads.queue("Events");

  /** Null for a sketch that a script made itself. */
  Player player;

  private final Queue<Runnable> errands = new ConcurrentLinkedQueue<>();
  private volatile float wantedRate = 60;
  private float rate = 60;
  private float[] fields;
  private int changes;

  @Override
  protected PGraphics createPrimaryGraphics() {
    if (!sketchRenderer().equals(JAVA2D)) {
      return super.createPrimaryGraphics();
    }
    PGraphics renderer = new Renderer();
    renderer.setParent(this);
    renderer.setPrimary(true);
    renderer.setSize(sketchWidth(), sketchHeight());
    return renderer;
  }

  @Override
  protected PSurface initSurface() {
    if (!finished) {
      return super.initSurface();
    }
    // It failed in settings(): the last sketch's window stays as it is.
    g = new PGraphics();
    surface = new PSurfaceNone(g);
    return surface;
  }

  @Override
  public void setup() {
    boolean needsPy5s = py5RegisteredEvents.contains("predraw_update");
    if (Window.takesKeyboard || needsPy5s || !(g instanceof Renderer)) {
      super.setup(); // on Windows and macOS, this brings the window to the front
    } else if (success) {
      success = py5Bridge.run_method("setup");
    }
  }

  /** Unlike pixelDensity(), it takes any number, on any screen. Call it before the window opens. */
  public void setDensity(int density) {
    pixelDensity = density;
  }

  /** Runs this before the next frame, even after noLoop(). OpenGL can be read only there. */
  public void withCanvas(Runnable errand) {
    errands.add(errand);
  }

  /** OpenGL's rate can be set only by its own thread, once a frame, and from 1 to 1,000. */
  public void pace(float fps) {
    if (g.isGL()) {
      wantedRate = constrain(fps, 1, 1000);
    } else {
      frameRate(fps);
    }
  }

  @Override
  public void handleDraw() {
    if (wantedRate != rate) {
      frameRate(rate = wantedRate);
    }
    while (frameCount > 0 && !errands.isEmpty()) {
      g.beginDraw();
      errands.remove().run();
      g.endDraw();
    }
    super.handleDraw();
  }

  /** After noLoop(), a handler would run in the window's own thread, and could freeze it. */
  @Override
  public void postEvent(Event event) {
    if (event.getNative() == null) {
      super.postEvent(event);
    } else if (!(event instanceof KeyEvent key && Controls.take(key))) {
      EVENTS.execute(() -> super.postEvent(event));
    }
  }

  @Override
  public void exit() {
    if (!interceptEscape) {
      Watchdog.stop(0);
    }
    super.exit();
  }

  /** A method with one form is much quicker to call from Python than noise(), which has three. */
  public float noiseAt(float x, float y, float z) {
    return noise(x, y, z);
  }

  /** Counts the changes of the fields that Python copies, so that one call stands for them all. */
  public int changes() {
    float[] now = {
      width, height, pixelWidth, pixelHeight, displayWidth, displayHeight, windowX, windowY,
      rwidth, rheight, rmouseX, rmouseY, ratioLeft, ratioScale, ratioTop,
      focused ? 1 : 0, finished ? 1 : 0,
    };
    if (!Arrays.equals(now, fields)) {
      fields = now;
      changes++;
    }
    return changes;
  }

  /** From now on, nothing that this sketch or its threads do reaches the window. */
  void detach() {
    surface = new PSurfaceNone(g);
  }
}
