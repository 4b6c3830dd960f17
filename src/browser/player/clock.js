/** @import { Game } from "./game.js" */

/** A gap this long between ticks means that the device slept. */
const LONGEST_TICK_SECONDS = 5;

/**
 * "4:07" or "1:04:07".
 * @param {number} seconds
 */
export function clockText(seconds) {
  const [hours, minutes, rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const padded = (/** @type {number} */ part) => String(part).padStart(2, "0");
  return hours ? `${hours}:${padded(minutes)}:${padded(rest)}` : `${minutes}:${padded(rest)}`;
}

/**
 * Adds time to the current game while it is unfinished and in view.
 * @param {() => Game | undefined} current
 * @param {() => void} onSecond
 */
export function runClock(current, onSecond) {
  let last = performance.now();
  setInterval(() => {
    const game = current();
    const passed = (performance.now() - last) / 1000;
    last += passed * 1000;
    if (!game || game.finished || document.hidden || passed > LONGEST_TICK_SECONDS) return;
    const before = Math.floor(game.seconds);
    game.seconds += passed;
    if (Math.floor(game.seconds) > before) onSecond();
  }, 250);
}
