package mazegenerator;

import java.util.concurrent.locks.LockSupport;
import java.util.function.LongSupplier;

/** The wait between two frames. Unlike Processing's, it can be cut short. */
final class Pacer {
  private volatile Thread thread;
  private long began = System.nanoTime(); // when the present frame was due
  private volatile boolean isWoken;

  /** `period`, in nanoseconds, may change during the wait. A late frame is not made up for. */
  void waitForNextFrame(LongSupplier period) {
    thread = Thread.currentThread();
    long now = System.nanoTime();
    boolean isLate = now - began >= period.getAsLong();
    while (!isWoken && now - began < period.getAsLong()) {
      LockSupport.parkNanos(began + period.getAsLong() - now);
      Thread.interrupted(); // or it would never wait again
      now = System.nanoTime();
    }
    began = isWoken || isLate ? now : began + period.getAsLong();
    isWoken = false;
  }

  void wake() {
    isWoken = true;
    LockSupport.unpark(thread);
  }
}
