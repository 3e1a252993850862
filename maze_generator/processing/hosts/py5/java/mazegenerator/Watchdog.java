package mazegenerator;

import java.util.Timer;
import java.util.TimerTask;
import java.util.function.IntConsumer;
import sun.misc.Signal;

/**
 * Makes sure that a request to stop is obeyed. One long operation, such as a huge product, keeps
 * every Python thread from running, so the deadline has to be Java's.
 */
public final class Watchdog {
  private static final long DEADLINE = 1200; // in milliseconds; halting takes 300 more

  private static IntConsumer onStop;
  private static String message;
  private static Timer countdown;

  private Watchdog() {}

  /** `onStop` gets the exit status: 0 for a closed window, else 128 plus the signal's number. */
  public static synchronized void start(IntConsumer onStop, String message) {
    Watchdog.onStop = onStop;
    Watchdog.message = message;
    for (String name : new String[] {"INT", "TERM", "HUP"}) {
      try {
        Signal.handle(new Signal(name), signal -> stop(128 + signal.getNumber()));
      } catch (IllegalArgumentException notOnThisSystem) {
        continue;
      }
    }
  }

  static synchronized void stop(int status) {
    if (countdown == null) {
      countdown = new Timer("Watchdog", true);
    }
    countdown.schedule(
        new TimerTask() {
          @Override
          public void run() {
            System.err.println(message);
            Runtime.getRuntime().halt(status);
          }
        },
        DEADLINE);
    Threads.daemon("Stop", () -> onStop.accept(status)).start();
  }

  /** Python has answered, and needs more time: to write a GIF, for instance. */
  public static synchronized void cancelDeadline() {
    if (countdown != null) {
      countdown.cancel();
      countdown = null;
    }
  }
}
