// Watches a page from outside the game: what lies under each press, and what then acts.
// It also stops the page's clock, which moves only to the time of each input.
(() => {
  const CONTROLS = "button, a, summary, label, input, select, textarea";
  const root = () => document.querySelector("mine-sweeper").shadowRoot;
  const find = (selector) => root().querySelector(selector);

  let now = 0;
  performance.now = () => now;
  const wait = setTimeout; // A long press ends by the time of its release, however slow the test.
  window.setTimeout = (work, delay, ...rest) => (delay >= 500 ? 0 : wait(work, delay, ...rest));

  const log = { presses: [], acts: [], points: [], game: "" };
  window.onlooker = log;

  // A place that waits for storage changes nothing on the page meanwhile.
  const storage = { asked: 0, answered: 0 };
  log.storage = storage;
  const ended = (target, ...kinds) => new Promise((done) => kinds.map((kind) => target.addEventListener(kind, done)));
  for (const [owner, name, answer] of [
    [IDBFactory.prototype, "open", (request) => ended(request, "success", "error")],
    [IDBDatabase.prototype, "transaction", (transaction) => ended(transaction, "complete", "abort")],
    [LockManager.prototype, "query", (promise) => promise],
  ]) {
    const real = owner[name];
    owner[name] = function (...given) {
      const result = real.apply(this, given);
      storage.asked++;
      answer(result).then(() => storage.answered++);
      return result;
    };
  }

  const written = {};
  const write = Storage.prototype.setItem;
  Storage.prototype.setItem = function (key, text) {
    write.call(this, key, text);
    const game = /^(minesweeper\.game\.\w+)\.state$/.exec(key)?.[1];
    if (!game) return;
    const state = JSON.parse(text);
    const sealed = Array.from({ length: state.chunks }, (_, n) => this.getItem(`${game}.${n}`));
    // A game that goes on from an undo begins with the moves of the lost one.
    const moves = (sealed.join("") + state.moves).split("u").pop().match(/[ocfq]\d+/g) ?? [];
    log.acts.push(...moves.slice(written[game] ?? 0));
    written[game] = moves.length;
    if (state.role === "playing") [log.game, log.head] = [game, JSON.parse(this.getItem(game))];
  };

  function thing(target) {
    const { mode, stage } = find(".game").dataset;
    const cell = target?.closest("[role=gridcell]");
    const control = target?.closest("label") ?? target?.closest(CONTROLS);
    const sheet = find("dialog[open]")?.className ?? "";
    if (cell) {
      const { left, top, width } = cell.getBoundingClientRect();
      return {
        kind: "cell",
        name: [left, top, width].map(Math.round).join(),
        xy: [cell.ariaColIndex - 1, cell.parentNode.ariaRowIndex - 1],
        isOpen: !["hidden", "flag"].includes(cell.dataset.face),
        isBlank: mode === "playing" && stage === "fresh" && !find(".cell.start"),
        isPlayed: mode === "playing" && ["fresh", "running"].includes(stage),
        columns: Number(find(".grid").ariaColCount),
        scene: `${mode} ${location.hash} ${log.game}`,
      };
    }
    if (target?.localName === "dialog") return { kind: "control", name: `${sheet} backdrop` };
    if (!control) return { kind: "nothing", name: "" };
    const name = [sheet, control.dataset.command ?? control.localName, control.getAttribute("value")];
    const half = target.closest("[data-value]")?.dataset.value;
    return { kind: "control", name: name.join(" "), half, label: control.localName === "button" && control.textContent };
  }

  const at = ([x, y]) => thing(root().elementFromPoint(x, y));
  const faces = () => [...root().querySelectorAll(".grid .cell")].map((cell) => cell.dataset.face).join();
  log.faces = faces;
  for (const kind of ["pointerdown", "pointerup", "touchend"]) {
    addEventListener(kind, (event) => (now = event.timeStamp), true);
  }
  addEventListener(
    "pointerdown",
    (event) => log.presses.push({ under: thing(event.composedPath()[0]), all: log.points.map(at), faces: faces() }),
    true,
  );
  let clicked;
  addEventListener("click", (event) => (clicked = thing(event.composedPath()[0])), true);
  addEventListener("click", () => clicked.kind === "control" && log.acts.push(clicked.name));
  addEventListener("input", (event) => log.acts.push(`changed ${event.composedPath()[0].name}`));
})();
