package mazegenerator;

import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.Objects;
import processing.core.PConstants;
import processing.core.PGraphics;
import processing.core.PImage;
import processing.core.PMatrix2D;
import processing.core.PStyle;

/** A canvas's picture, style and matrix, saved for the new canvas that size() creates. */
final class Drawing {
  private final PStyle firstStyle;
  private final PStyle style;
  private final PMatrix2D matrix;
  private final int background;
  private final PImage picture;
  private final int density;

  /** Only what has changed since `firstStyle` is kept: each renderer has its own defaults. */
  Drawing(PGraphics canvas, PStyle firstStyle) {
    this.firstStyle = firstStyle;
    style = canvas.getStyle();
    density = canvas.pixelDensity;
    matrix = canvas.getMatrix((PMatrix2D) null);
    matrix.preApply(1f / density, 0, 0, 0, 1f / density, 0);
    background = canvas.backgroundColor;
    picture = canvas.get();
  }

  void restoreOn(PGraphics canvas) {
    PStyle wanted = canvas.getStyle();
    boolean needsStyle = copyChangesTo(wanted);
    if (background != canvas.backgroundColor) {
      canvas.background(background);
    }
    if (Arrays.stream(picture.pixels).anyMatch(pixel -> pixel != background)) {
      canvas.noTint();
      canvas.imageMode(PConstants.CORNER);
      canvas.blendMode(PConstants.BLEND);
      canvas.image(picture, 0, 0, picture.width / density, picture.height / density);
      needsStyle = true;
    }
    if (needsStyle) {
      boolean setAmbient = canvas.setAmbient;
      canvas.style(wanted);
      canvas.setAmbient = setAmbient;
      if (wanted.fill) {
        canvas.fill(wanted.fillColor); // under P3D's lights, the ambient colour follows the fill
      }
    }
    if (!Arrays.equals(matrix.get(null), new PMatrix2D().get(null))) {
      canvas.applyMatrix(matrix);
    }
  }

  private boolean copyChangesTo(PStyle target) {
    boolean hasChanges = false;
    try {
      for (Field field : PStyle.class.getFields()) {
        if (!Objects.equals(field.get(style), field.get(firstStyle))) {
          field.set(target, field.get(style));
          hasChanges = true;
        }
      }
    } catch (IllegalAccessException impossible) {
      throw new AssertionError(impossible);
    }
    return hasChanges;
  }
}
