// The mouse, a finger or a pen on a canvas, as Processing's events.

/** @typedef {{hook: string, x: number, y: number, button: number, count: number, isJump: boolean, modifiers: number}} MouseInput */

const BUTTONS = [37, 3, 39]; // Processing's LEFT, CENTER and RIGHT
const TAP_TOLERANCE = 8; // CSS pixels by which a finger may move, and still tap

/** Shift, Ctrl, Meta and Alt as Processing's bit mask. @param {MouseEvent | KeyboardEvent} event */
export function modifiers({ shiftKey, ctrlKey, metaKey, altKey }) {
  return +shiftKey | (+ctrlKey << 1) | (+metaKey << 2) | (+altKey << 3);
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {() => number[]} size its width and height, in the units of the events
 * @param {(input: MouseInput) => void} send
 * @param {() => boolean} isRight whether a finger stands for the right button
 */
export function listenToPointer(canvas, size, send, isRight = () => false) {
  let button = 0;
  let isDragging = false;
  let pressedAt = [0, 0];

  /** @param {string} hook @param {MouseEvent} event */
  function tell(hook, event, count = 0, isJump = false) {
    const box = canvas.getBoundingClientRect();
    const [width, height] = size();
    const x = Math.floor(((event.clientX - box.left) * width) / box.width);
    const y = Math.floor(((event.clientY - box.top) * height) / box.height);
    send({ hook, x, y, button, count, isJump, modifiers: modifiers(event) });
  }

  /** Listen to the first finger only. @param {string} type @param {(event: PointerEvent) => void} hear */
  function on(type, hear) {
    canvas.addEventListener(type, (event) => {
      if (event instanceof PointerEvent && event.isPrimary) hear(event);
    });
  }

  on("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    if (event.pointerType !== "mouse") tell("mouse_moved", event, 0, true);
    button = BUTTONS[isRight() ? 2 : event.button] ?? BUTTONS[0];
    isDragging = false;
    pressedAt = [event.clientX, event.clientY];
    tell("mouse_pressed", event, 1);
  });
  on("pointermove", (event) => {
    const distance = Math.hypot(event.clientX - pressedAt[0], event.clientY - pressedAt[1]);
    isDragging ||= distance > (event.pointerType === "mouse" ? 0 : TAP_TOLERANCE);
    if (!button || isDragging) tell(button ? "mouse_dragged" : "mouse_moved", event);
  });
  for (const type of ["pointerup", "pointercancel"]) {
    on(type, (event) => {
      if (!button) return;
      tell("mouse_released", event, 1);
      if (!isDragging && type === "pointerup") tell("mouse_clicked", event, 1);
      button = 0;
    });
  }
  on("pointerenter", (event) => tell("mouse_entered", event));
  on("pointerleave", (event) => tell("mouse_exited", event));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("wheel", (event) => {
    if (event.ctrlKey || !event.deltaY || !canvas.hasAttribute("data-wheel")) return;
    event.preventDefault();
    tell("mouse_wheel", event, Math.sign(event.deltaY));
  });
}
