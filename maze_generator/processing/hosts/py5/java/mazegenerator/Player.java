package mazegenerator;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;
import processing.core.PApplet;

/** Plays the commands that Python buffers. Their format is described in api/stream.py. */
public final class Player {
  /** Batches that may wait for their turn. Past that Python waits, so memory stays bounded. */
  private static final int MOST_WAITING = 64;

  private static final Executor BACKGROUND = Threads.queue("Player");

  private final PApplet sketch;
  private final String[] signatures;
  private final Command[] commands;
  private final Semaphore room = new Semaphore(MOST_WAITING);
  private volatile Throwable failure;

  /** A signature is a method's name, a colon, and a letter for each argument. */
  public Player(PApplet sketch, String signatures) {
    this.sketch = sketch;
    this.signatures = signatures.split(" ");
    this.commands = new Command[this.signatures.length];
  }

  /** Returns once this batch, and all the earlier ones, are drawn. */
  public void play(byte[] batch) throws Throwable {
    room.acquireUninterruptibly(MOST_WAITING);
    room.release(MOST_WAITING);
    throwFailure();
    run(batch);
  }

  /** Draws on another core, while Python goes on. OpenGL draws only from its own thread. */
  public void start(byte[] batch) throws Throwable {
    if (sketch.g.isGL()) {
      play(batch);
      return;
    }
    throwFailure();
    room.acquireUninterruptibly();
    BACKGROUND.execute(
        () -> {
          try {
            run(batch);
          } catch (Throwable error) {
            failure = error;
          } finally {
            room.release();
          }
        });
  }

  private void throwFailure() throws Throwable {
    Throwable error = failure;
    if (error != null) {
      failure = null;
      throw error;
    }
  }

  private void run(byte[] batch) throws Throwable {
    ByteBuffer stream = ByteBuffer.wrap(batch).order(ByteOrder.nativeOrder());
    while (stream.hasRemaining()) {
      int number = stream.getInt();
      if (commands[number] == null) {
        commands[number] = new Command(signatures[number]);
      }
      commands[number].run(sketch, stream);
    }
  }

  private static final class Command {
    private final char[] form;
    private final Method method;

    Command(String signature) throws NoSuchMethodException {
      int colon = signature.indexOf(':');
      form = signature.substring(colon + 1).toCharArray();
      Class<?>[] types = new Class<?>[form.length];
      for (int i = 0; i < form.length; i++) {
        types[i] = form[i] == 'f' ? float.class : form[i] == 's' ? String.class : int.class;
      }
      method = PApplet.class.getMethod(signature.substring(0, colon), types);
      method.setAccessible(true); // skips a check at every call
    }

    void run(PApplet sketch, ByteBuffer stream) throws Throwable {
      Object[] arguments = new Object[form.length];
      for (int i = 0; i < form.length; i++) {
        switch (form[i]) {
          case 'f' -> arguments[i] = stream.getFloat();
          case 'i' -> arguments[i] = stream.getInt();
          case 'c' -> arguments[i] = (int) stream.getLong();
          default -> arguments[i] = text(stream);
        }
      }
      try {
        method.invoke(sketch, arguments);
      } catch (InvocationTargetException wrapped) {
        throw wrapped.getCause();
      }
    }

    private static String text(ByteBuffer stream) {
      byte[] encoded = new byte[stream.getInt()];
      stream.get(encoded);
      return new String(encoded, StandardCharsets.UTF_8);
    }
  }
}
