// Tells which functions of an instrumented core have run. Each sets a global of its own.

/**
 * @param {WebAssembly.Exports} exports
 * @param {number} first The number of the first of those globals.
 * @param {(places: number[]) => void} tell Is given each function's place among them, once.
 */
export function probeOf(exports, first, tell) {
  /** @type {Map<number, WebAssembly.Global>} */
  const unseen = new Map();
  for (let place = 0; exports[`GLOBAL ${first + place}`]; place++) {
    unseen.set(place, /** @type {WebAssembly.Global} */ (exports[`GLOBAL ${first + place}`]));
  }
  return {
    forget() {
      for (const flag of unseen.values()) flag.value = 0;
    },
    report() {
      const places = [...unseen.keys()].filter((place) => unseen.get(place)?.value);
      for (const place of places) unseen.delete(place);
      if (places.length > 0) tell(places);
    },
  };
}
