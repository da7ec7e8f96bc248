/**
 * Stops a studio's code that hangs, on any thread. Its loops and functions are compiled to call `tick`,
 * and work that is getting on says so with `beat`.
 */
const mostSeconds = 5;
const ticksPerLook = 4096;

let [ticks, began] = [0, 0];

export function beat(): void {
  began = 0;
}

export function tick(): void {
  if (++ticks < ticksPerLook) return;
  if (began === 0) {
    began = Date.now();
    void Promise.resolve().then(beat);
  }
  // The count stays high, so that code which catches this meets it again at once.
  if (Date.now() - began > 1000 * mostSeconds)
    throw new Error(`It ran for ${mostSeconds} seconds with no sign of ending.`);
  ticks = 0;
}
