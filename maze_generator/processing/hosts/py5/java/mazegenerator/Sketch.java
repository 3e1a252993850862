package mazegenerator;

import java.io.InputStream;
import java.util.Arrays;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import processing.core.PGraphics;
import processing.core.PShape;
import processing.core.PSurface;
import processing.core.PSurfaceNone;
import processing.event.Event;
import processing.event.KeyEvent;

/** py5's sketch, with our renderer, and with a window that closes whatever the sketch does. */
public class Sketch extends py5.core.Sketch {
  private static final Executor EVENTS = Threads.queue("Events");

  /** Null for a sketch that a script made itself. */
  Player player;

  private final Queue<Runnable> tasks = new ConcurrentLinkedQueue<>();
  private final Object canvasInUse = new Object();
  private volatile float wantedRate = 60;
  private float rate = 60;
  private float[] fields;
  private int changes;
  private Provisional provisional;

  @Override
  protected PGraphics createPrimaryGraphics() {
    return sketchRenderer().equals(JAVA2D) ? newRenderer() : super.createPrimaryGraphics();
  }

  private PGraphics newRenderer() {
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
    if (Window.takesKeyboard || !(g instanceof Renderer)) {
      super.setup(); // on Windows and macOS, this brings the window to the front
    } else if (success) {
      success = py5Bridge.run_method("setup");
    }
  }

  // Before the window opens, the start of setup() draws on a provisional canvas.

  public void beginProvisional() {
    provisional = new Provisional(this, newRenderer());
    g = provisional.canvas;
    surface = provisional.window;
  }

  public void endProvisional() {
    g = null;
    surface = null;
  }

  /** Call it once the real canvas is ready. */
  public void takeOverProvisional() throws Exception {
    provisional.handOver();
    provisional = null;
  }

  // Processing accepts these only before the window opens. Our renderer accepts them at any time.

  @Override
  public void size(int width, int height) {
    size(width, height, sketchRenderer());
  }

  @Override
  public void size(int width, int height, String renderer) {
    if (!(hasOurWindow() && renderer.equals(JAVA2D) && !sketchFullScreen())) {
      super.size(width, height, renderer);
    }
    if (g instanceof Renderer) {
      resizeCanvas(Math.max(width, 1), Math.max(height, 1));
    }
  }

  private void resizeCanvas(int width, int height) {
    if (width == g.width && height == g.height) {
      return;
    }
    Drawing drawing = new Drawing(g, g.getStyle());
    if (surface instanceof Window window) {
      window.resizeAboutCentre(width, height);
    } else {
      setSize(width, height);
      g.setSize(width, height);
    }
    g.beginDraw();
    drawing.restoreOn(g);
  }

  @Override
  public void smooth(int level) {
    if (!hasOurWindow()) {
      super.smooth(level);
    }
    if (g instanceof Renderer canvas) {
      canvas.setSmoothing(level);
    }
  }

  @Override
  public void noSmooth() {
    smooth(0);
  }

  private boolean hasOurWindow() {
    return surface instanceof Window;
  }

  /** Every function of Processing's that loads a file by its name comes through here. */
  @Override
  public InputStream createInputRaw(String name) {
    InputStream stream = super.createInputRaw(name);
    if (stream != null) {
      FilesRead.note(this, name);
    }
    return stream;
  }

  /** Unlike pixelDensity(), it takes any number, on any screen. Call it before the window opens. */
  public void setDensity(int density) {
    pixelDensity = density;
  }

  /** Runs `task` before the next frame, even after noLoop(). OpenGL can be read only then. */
  public void withCanvas(Runnable task) {
    tasks.add(task);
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
    while (frameCount > 0 && !tasks.isEmpty()) {
      g.beginDraw();
      tasks.remove().run();
      g.endDraw();
    }
    // With no frame to draw, do not wait for a slow handler: the window must still be repainted.
    if (looping || redraw) {
      synchronized (canvasInUse) {
        super.handleDraw();
      }
    }
  }

  /**
   * After noLoop(), handlers run in another thread. No frame may begin meanwhile, since that would
   * reset the matrix and the shape that a handler is drawing.
   */
  @Override
  protected void dequeueEvents() {
    synchronized (canvasInUse) {
      super.dequeueEvents();
    }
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

  /** Paints black. Processing's clear() only warns that a window cannot be transparent. */
  @Override
  public void clear() {
    background(0xFF000000);
  }

  // JPype cannot choose between these two forms while they come from two different parents.

  @Override
  public PShape createShape(int kind) {
    return super.createShape(kind);
  }

  @Override
  public PShape createShape(int kind, float... parameters) {
    return super.createShape(kind, parameters);
  }

  /** A counter that grows when a field that Python copies has changed. It saves reading each. */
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
