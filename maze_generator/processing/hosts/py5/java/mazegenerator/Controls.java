package mazegenerator;

import java.util.concurrent.Executor;
import processing.event.KeyEvent;

/**
 * Passes the controls' keys and the panel's mouse events to Python, even if the sketch is stuck.
 */
public final class Controls {
  /** Its methods are called one at a time, and never by the window's own thread. */
  public interface Listener {
    void key(int character, int code);

    /** `wheel` counts notches, downwards. */
    void mouse(String hook, int x, int y, int wheel);

    /** The user has closed the panel's own window. */
    void close();
  }

  private static final Executor THREAD = Threads.queue("Controls");
  private static final int F1 = java.awt.event.KeyEvent.VK_F1;
  private static final int OPENGL_F1 = 97;

  public static volatile Listener listener;

  /** The controls' keys, which the sketch does not get. Each character of `codes` is a key code. */
  public static volatile String characters = "";

  public static volatile String codes = "";

  /** True while a knob's value is being typed. */
  public static volatile boolean takesAll;

  private Controls() {}

  static boolean take(KeyEvent event) {
    char character = Character.toLowerCase(event.getKey());
    int code = keyCode(event);
    if (!takesAll && characters.indexOf(character) < 0 && codes.indexOf(code) < 0) {
      return false;
    }
    if (event.getAction() == KeyEvent.PRESS) {
      THREAD.execute(() -> listener.key(character, code));
    }
    return true;
  }

  static void mouse(String hook, int x, int y, int wheel) {
    THREAD.execute(() -> listener.mouse(hook, x, y, wheel));
  }

  static void close() {
    THREAD.execute(() -> listener.close());
  }

  /** AWT's code for a function key. An OpenGL window has other codes; its other keys give 0. */
  private static int keyCode(KeyEvent event) {
    int code = event.getKeyCode();
    if (event.getNative() instanceof java.awt.event.KeyEvent) {
      return code;
    }
    return code >= OPENGL_F1 && code < OPENGL_F1 + 12 ? code - OPENGL_F1 + F1 : 0;
  }
}
