package mazegenerator;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import processing.core.PGraphics;
import processing.core.PStyle;
import processing.core.PSurface;
import processing.core.PSurfaceNone;

/** Stands for the canvas and the window while setup() works out their size. */
final class Provisional implements InvocationHandler {
  final PGraphics canvas;
  final PSurface window;

  private final PStyle firstStyle;
  private final PSurface noWindow;
  private final List<Callable<Object>> requests = new ArrayList<>(); // a title, a cursor...
  private final Sketch sketch;

  Provisional(Sketch sketch, PGraphics canvas) {
    this.sketch = sketch;
    this.canvas = canvas;
    canvas.beginDraw();
    firstStyle = canvas.getStyle();
    noWindow = new PSurfaceNone(canvas);
    noWindow.initOffscreen(sketch);
    Class<?>[] kinds = {PSurface.class};
    window = (PSurface) Proxy.newProxyInstance(PSurface.class.getClassLoader(), kinds, this);
  }

  @Override
  public Object invoke(Object proxy, Method method, Object[] arguments) throws Exception {
    if (method.getName().equals("isStopped")) {
      return false; // or py5 would refuse color_mode()
    }
    if (method.getReturnType() != void.class) {
      return method.invoke(noWindow, arguments);
    }
    requests.add(() -> method.invoke(sketch.getSurface(), arguments));
    return null;
  }

  /** Copies the drawing to the real canvas, and replays the requests on the real window. */
  void handOver() throws Exception {
    new Drawing(canvas, firstStyle).restoreOn(sketch.g);
    for (Callable<Object> request : requests) {
      request.call();
    }
  }
}
