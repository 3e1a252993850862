// noise(), as api/noise.py has it. Here it is some fifty times faster.

const { floor, fround } = Math;
const HALF_DEGREE = fround(fround(Math.PI) / 180) / 2;
const EASED = Array.from({ length: 361 }, (_, step) => {
  return fround(1 - fround(Math.cos(fround(step * HALF_DEGREE)))) / 2;
});

/** @type {(a: number, b: number, amount: number) => number} */
const between = (a, b, amount) => fround(a + fround(amount * fround(b - a)));

/**
 * @param {number[]} lattice 4,096 random fractions @param {number} octaves @param {number} falloff
 * @returns {(x: number, y: number, z: number) => number}
 */
export function noiseOn(lattice, octaves, falloff) {
  const eased = (/** @type {number} */ x) => EASED[floor(fround((x % 1) * 360))];
  /** @type {(at: number, across: number, down: number) => number} */
  const face = (at, across, down) => {
    const near = between(lattice[at & 4095], lattice[(at + 1) & 4095], across);
    return between(
      near,
      between(lattice[(at + 16) & 4095], lattice[(at + 17) & 4095], across),
      down,
    );
  };
  return (a, b, c) => {
    let [x, y, z] = [Math.abs(fround(a)), Math.abs(fround(b)), Math.abs(fround(c))];
    let total = 0;
    for (let octave = 0, weight = 0.5; octave < octaves; octave++, x *= 2, y *= 2, z *= 2) {
      const at = (x & 4095) + 16 * (y & 4095) + 256 * (z & 4095);
      const [across, down] = [eased(x), eased(y)];
      const value = between(face(at, across, down), face(at + 256, across, down), eased(z));
      total = fround(total + fround(value * weight));
      weight = fround(weight * falloff);
    }
    return total;
  };
}
