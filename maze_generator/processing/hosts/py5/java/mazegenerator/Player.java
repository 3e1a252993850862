package mazegenerator;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.locks.LockSupport;
import processing.core.PApplet;
import processing.core.PImage;

/** Plays the commands that Python buffers. Their format is described in api/command_buffer.py. */
public final class Player {
  /** Batches that may wait. Past that Python draws them itself, so memory stays bounded. */
  private static final int MOST_WAITING = 64;

  private static final long NAP = 200_000; // in nanoseconds
  private static final int MOST_NAPS = 25; // in a row
  private static final Executor BACKGROUND = Threads.queue("Player");

  /** The images that commands refer to by their index. */
  public final List<PImage> images = new CopyOnWriteArrayList<>();

  private final PApplet sketch;
  private final String[] signatures;
  private final Command[] commands;
  private final Queue<Task> waiting = new ArrayBlockingQueue<>(MOST_WAITING);
  private volatile boolean isWatching;
  private volatile boolean isBusyFrame;
  private Throwable failure;

  /** A signature is a method's name, a colon, and a letter for each argument. */
  public Player(PApplet sketch, String signatures) {
    if (sketch instanceof Sketch ours) {
      ours.player = this;
    }
    this.sketch = sketch;
    this.signatures = signatures.split(" ");
    this.commands = new Command[this.signatures.length];
  }

  /** Returns once this batch, and all the earlier ones, are drawn. */
  public synchronized void play(byte[] batch) throws Throwable {
    catchUp();
    Throwable earlier = failure;
    if (earlier != null) {
      failure = null;
      throw earlier;
    }
    run(batch);
  }

  /** Returns once nothing is waiting. */
  public synchronized void catchUp() {
    while (playNext()) {
      continue;
    }
  }

  /** Draws on another core, while Python goes on. OpenGL draws only from its own thread. */
  public void start(byte[] batch) throws Throwable {
    if (sketch.g.isGL() || !waiting.offer(() -> run(batch))) {
      play(batch);
      return;
    }
    isBusyFrame = true;
    wake();
  }

  /** After a busy frame, Python begins the next while this one is put on the screen. */
  void show(Runnable render) {
    if (isBusyFrame && waiting.offer(render::run)) {
      wake();
    } else {
      catchUp();
      render.run();
    }
    isBusyFrame = false;
  }

  private void wake() {
    if (!isWatching) {
      isWatching = true;
      BACKGROUND.execute(this::watch);
    }
  }

  /**
   * Plays batches as they come. It polls: if woken for each, it would compete for Python's core.
   */
  private void watch() {
    for (int naps = 0; naps < MOST_NAPS; naps++) {
      if (playNext()) {
        naps = 0;
      } else {
        LockSupport.parkNanos(NAP);
      }
    }
    isWatching = false;
    catchUp(); // a batch may have arrived just before isWatching became false
  }

  private interface Task {
    void run() throws Throwable;
  }

  private synchronized boolean playNext() {
    Task task = waiting.poll();
    try {
      if (task != null) {
        task.run();
      }
    } catch (Throwable error) {
      failure = failure == null ? error : failure;
    }
    return task != null;
  }

  private void run(byte[] batch) throws Throwable {
    ByteBuffer stream = ByteBuffer.wrap(batch).order(ByteOrder.nativeOrder());
    while (stream.hasRemaining()) {
      int number = stream.getInt();
      if (commands[number] == null) {
        commands[number] = new Command(signatures[number]);
      }
      commands[number].run(sketch, stream, images);
    }
  }

  private static final class Command {
    private static final Float[] BOXED = new Float[4096];

    private final char[] form;
    private final Method method;
    private final Object[] arguments;

    Command(String signature) throws NoSuchMethodException {
      int colon = signature.indexOf(':');
      form = signature.substring(colon + 1).toCharArray();
      arguments = new Object[form.length];
      Class<?>[] types = new Class<?>[form.length];
      for (int i = 0; i < form.length; i++) {
        types[i] =
            switch (form[i]) {
              case 'f', 'n' -> float.class;
              case 's' -> String.class;
              case 'm' -> PImage.class;
              default -> int.class;
            };
      }
      method = PApplet.class.getMethod(signature.substring(0, colon), types);
      method.setAccessible(true); // skips a check at every call
    }

    void run(PApplet sketch, ByteBuffer stream, List<PImage> images) throws Throwable {
      for (int i = 0; i < form.length; i++) {
        switch (form[i]) {
          case 'f' -> arguments[i] = stream.getFloat();
          case 'n' -> arguments[i] = boxed(stream.getInt());
          case 'i' -> arguments[i] = stream.getInt();
          case 'c' -> arguments[i] = (int) stream.getLong();
          case 'm' -> arguments[i] = images.get(stream.getInt());
          default -> arguments[i] = text(stream);
        }
      }
      try {
        method.invoke(sketch, arguments);
      } catch (InvocationTargetException wrapped) {
        throw wrapped.getCause();
      }
    }

    /** Caches the boxed form of small whole numbers, so that usual coordinates make no garbage. */
    private static Float boxed(int number) {
      if (number < 0 || number >= BOXED.length) {
        return (float) number;
      }
      return BOXED[number] != null ? BOXED[number] : (BOXED[number] = (float) number);
    }

    private static String text(ByteBuffer stream) {
      byte[] encoded = new byte[stream.getInt()];
      stream.get(encoded);
      return new String(encoded, StandardCharsets.UTF_8);
    }
  }
}
