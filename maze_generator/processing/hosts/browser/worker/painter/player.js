// Plays the command buffer. api/command_buffer.py has its format.

/** @import { Painter } from "./painter.js" */

const PAINTS = ["background", "fill", "stroke", "tint"];
const utf8 = new TextDecoder();

export class Player {
  /** @param {Painter} painter @param {string} signatures "name:form", for each command */
  constructor(painter, signatures) {
    this.painter = painter;
    this.commands = signatures.split(" ").map((signature) => {
      const [name, form] = signature.split(":");
      /** @type {(number | string)[]} */
      const values = Array.from(form, () => 0); // reused, so that a call makes no garbage
      return { form, values, isPaint: PAINTS.includes(name), method: Reflect.get(painter, name) };
    });
  }

  /** @param {Uint8Array} bytes */
  play(bytes) {
    const { painter } = this;
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    for (let at = 0; at < bytes.length; ) {
      const { form, values, isPaint, method } = this.commands[view.getInt32(at, true)];
      at += 4;
      for (let index = 0; index < form.length; index++, at += 4) {
        const kind = form[index];
        const number = kind === "f" ? view.getFloat32(at, true) : view.getInt32(at, true);
        if (kind === "s") {
          values[index] = utf8.decode(bytes.subarray(at + 4, at + 4 + number));
          at += number;
        } else {
          values[index] = number;
          if (kind === "c") at += 4;
        }
      }
      if (isPaint) {
        const numbers = /** @type {number[]} */ (values);
        method.call(painter, painter.style.colorMode.color(numbers, form[0] === "c"));
      } else method.apply(painter, values);
    }
  }
}
