// Handle touch and mouse events. One finger plays; two, or the wheel, move the camera.

/** @import { Camera } from "./camera.js" */
/** @import { Point } from "./geometry.js" */
/** @import { Series } from "./series.js" */
import { between, clamp, distance } from "./geometry.js";
import { Gesture } from "./gesture.js";

export class Pointers {
  /** @type {Map<number, Point>} the fingers that are down, or the mouse while its button is */
  #pressed = new Map();
  /** @type {Gesture | null} */
  #gesture = null;

  /**
   * @param {Series} series
   * @param {Camera} camera
   */
  constructor(series, camera) {
    this.series = series;
    this.camera = camera;
    const { canvas } = camera;
    canvas.onpointerdown = (event) => this.#press(event);
    canvas.onpointermove = (event) => this.#move(event);
    canvas.onpointerup = canvas.onpointercancel = (event) => this.#release(event);
    canvas.onpointerleave = () => this.#isCarrying && this.drop();
    canvas.addEventListener("wheel", (event) => this.#scroll(event), { passive: false });
    // A long press is a move, not a call for a menu.
    canvas.addEventListener("contextmenu", (event) => this.#pressed.size && event.preventDefault());
    addEventListener("keydown", () => this.#isCarrying && this.drop());
  }

  get holdsTheView() {
    return this.#gesture?.holdsTheView ?? false;
  }

  /** After a click on the arrow, it follows the mouse with no button held: for a touchpad. */
  get #isCarrying() {
    return this.#gesture !== null && this.#pressed.size === 0;
  }

  /** @param {number} now */
  tick(now) {
    this.#gesture?.tick(now);
    this.camera.canvas.classList.toggle("carrying", this.#isCarrying);
  }

  /** End the gesture, with no further effect. */
  drop() {
    this.#gesture = null;
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (event.button) return;
    if (this.#isCarrying) {
      this.drop();
      return;
    }
    if (event.isPrimary) this.#pressed.clear(); // in case a release event was missed
    const point = this.#pointOf(event);
    this.#pressed.set(event.pointerId, point);
    this.camera.canvas.setPointerCapture(event.pointerId);
    if (this.#pressed.size === 1) {
      const isMouse = event.pointerType === "mouse";
      this.#gesture = new Gesture(this.series.game, this.camera, point, isMouse);
    } else {
      this.#gesture?.becomePinch();
      this.drop();
    }
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const isPressed = this.#pressed.has(event.pointerId);
    if (isPressed || this.#isCarrying) {
      // A browser sends one event a frame, and packs into it the places that the finger went by.
      const packed = event.getCoalescedEvents?.() ?? [];
      for (const each of packed.length ? packed : [event])
        this.#gesture?.moveTo(this.#pointOf(each));
    }
    if (!isPressed) return;
    const [a, b] = this.#pressed.values();
    this.#pressed.set(event.pointerId, this.#pointOf(event));
    const [c, d] = this.#pressed.values();
    if (b && distance(a, b) > 0) {
      this.camera.drag(distance(c, d) / distance(a, b), between(a, b, 0.5), between(c, d, 0.5));
    }
  }

  /** @param {PointerEvent} event */
  #release(event) {
    if (!this.#pressed.delete(event.pointerId)) return;
    if (event.type === "pointerup") {
      if (this.#gesture?.isClickOnArrow) return;
      this.#gesture?.release();
    }
    this.drop();
  }

  /** @param {WheelEvent} event A pinch on a touchpad comes as a slow wheel, with Ctrl. */
  #scroll(event) {
    event.preventDefault();
    const point = this.#pointOf(event);
    const turn = clamp(event.deltaY * (event.ctrlKey ? 0.01 : 0.002), -0.25, 0.25);
    this.drop();
    this.camera.drag(Math.exp(-turn), point, point);
  }

  /**
   * The point is clamped to the canvas, so that no finger leads the arrow out of sight.
   * @type {(event: MouseEvent) => Point}
   */
  #pointOf({ clientX, clientY }) {
    const { left, top, width, height } = this.camera.canvas.getBoundingClientRect();
    return [clamp(clientX - left, 0, width), clamp(clientY - top, 0, height)];
  }
}
