package mazegenerator;

import java.util.concurrent.Executor;
import java.util.concurrent.Executors;

/** Threads that do not keep the process alive. */
final class Threads {
  private Threads() {}

  static Thread daemon(String name, Runnable work) {
    Thread thread = new Thread(work, name);
    thread.setDaemon(true);
    return thread;
  }

  /** Runs its tasks one at a time, in order. */
  static Executor queue(String name) {
    return Executors.newSingleThreadExecutor(work -> daemon(name, work));
  }
}
