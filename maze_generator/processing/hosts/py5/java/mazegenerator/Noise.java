package mazegenerator;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import processing.core.PApplet;

/**
 * The sketch's noise(), for Python. The numbers pass through shared memory, because a static call
 * with no argument and no result takes a third of the time of an ordinary one.
 */
public final class Noise {
  private static final ThreadLocal<Noise> OF_THREAD = ThreadLocal.withInitial(Noise::new);

  private final ByteBuffer point = ByteBuffer.allocateDirect(12).order(ByteOrder.nativeOrder());
  private PApplet sketch;

  /** Returns this thread's three floats, and chooses the sketch that answers it. */
  public static ByteBuffer share(PApplet sketch) {
    Noise own = OF_THREAD.get();
    own.sketch = sketch;
    return own.point;
  }

  /** Reads x, y and z, and writes the result over x. */
  public static void compute() {
    Noise own = OF_THREAD.get();
    ByteBuffer point = own.point;
    point.putFloat(0, own.sketch.noise(point.getFloat(0), point.getFloat(4), point.getFloat(8)));
  }
}
