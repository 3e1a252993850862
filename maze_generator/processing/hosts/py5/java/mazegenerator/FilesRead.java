package mazegenerator;

import java.io.File;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import processing.core.PApplet;

/** The files that Processing has opened for a sketch: pictures, shapes, fonts, text. */
public final class FilesRead {
  private static final Set<String> PATHS = ConcurrentHashMap.newKeySet();

  private FilesRead() {}

  public static String[] all() {
    return PATHS.toArray(new String[0]);
  }

  /** Finds the file as Processing does: in data/, beside the sketch, then by the name alone. */
  static void note(PApplet sketch, String name) {
    Stream.of(sketch.dataFile(name), sketch.sketchFile(name), new File(withoutScheme(name)))
        .filter(File::isFile)
        .findFirst()
        .ifPresent(file -> PATHS.add(file.getAbsolutePath()));
  }

  private static String withoutScheme(String name) {
    try {
      return URLDecoder.decode(new URL(name).getPath().replace("+", "%2B"), StandardCharsets.UTF_8);
    } catch (MalformedURLException | IllegalArgumentException notAnAddress) {
      return name;
    }
  }
}
