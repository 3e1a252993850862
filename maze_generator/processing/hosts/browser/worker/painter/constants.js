// Those of Processing's constants that painting needs. A test compares them with the API's.

export const RGB = 1;
export const ARGB = 2;
export const HSB = 3;
export const ALPHA = 4;

export const CORNER = 0;
export const CORNERS = 1;
export const RADIUS = 2;
export const CENTER = 3;
export const LEFT = 37;
export const RIGHT = 39;
export const BASELINE = 0;
export const TOP = 101;
export const BOTTOM = 102;

export const SQUARE = 1;
export const ROUND = 2;
export const PROJECT = 4;
export const MITER = 8;
export const BEVEL = 32;

export const OPEN = 1;
export const CLOSE = 2;
export const CHORD = 2;
export const PIE = 3;
export const POINTS = 3;
export const LINES = 5;
export const TRIANGLES = 9;
export const TRIANGLE_STRIP = 10;
export const TRIANGLE_FAN = 11;
export const QUAD = 16;
export const QUADS = 17;
export const QUAD_STRIP = 18;
export const POLYGON = 20;

export const BLUR = 11;
export const GRAY = 12;
export const INVERT = 13;
export const OPAQUE = 14;
export const POSTERIZE = 15;
export const THRESHOLD = 16;
export const ERODE = 17;
export const DILATE = 18;

export const REPLACE = 0;
export const BLEND = 1;
export const ADD = 2;
export const SUBTRACT = 4;
export const LIGHTEST = 8;
export const DARKEST = 16;
export const DIFFERENCE = 32;
export const EXCLUSION = 64;
export const MULTIPLY = 128;
export const SCREEN = 256;
export const OVERLAY = 512;
export const HARD_LIGHT = 1024;
export const SOFT_LIGHT = 2048;
export const DODGE = 4096;
export const BURN = 8192;

export const ENABLE_STROKE_PURE = 9;
