// Paints the board before Python has started, and holds the player's first input for it.
// The build puts this inside mine-sweeper.js. Python draws over all of it.

function stored(key, storage = "localStorage") {
  try {
    return window[storage].getItem(`minesweeper.${key}`) ?? "";
  } catch {
    return "";
  }
}

/** The head of the saved game that Python is likely to take up; `{}` if that cannot be told. */
function gameToResume(host) {
  const index = [...document.querySelectorAll(host.localName)].indexOf(host);
  const place = `${host.getAttribute("preset") ?? ""}#${host.id || Math.max(0, index)}`;
  const lastSeat = stored(`seat.${place}`, "sessionStorage");
  let keys = [];
  try {
    keys = Object.keys(localStorage).filter((key) => /^minesweeper\.game\.\w+\.state$/.test(key));
    const [latest] = keys
      .map((key) => ({ ...JSON.parse(localStorage[key]), key }))
      .filter((state) => state.place === place && state.role === "playing")
      .sort((a, b) => (b.seat === lastSeat) - (a.seat === lastSeat) || b.date_ms - a.date_ms);
    return latest && { ...JSON.parse(localStorage[latest.key.slice(0, -".state".length)]) };
  } catch {
    return keys.length ? {} : undefined;
  }
}

/** Returns a function that ends the sketch, and gives what the player did meanwhile. */
function sketch(host, signal) {
  const find = (selector) => host.shadowRoot.querySelector(selector);
  const [game, grid, viewport] = [".game", ".grid", ".viewport"].map(find);
  const resumed = gameToResume(host);
  const presets = [...host.shadowRoot.querySelectorAll(".presets [value]")];
  const wanted = String(resumed?.board ?? (host.getAttribute("preset") || stored("board")));
  const named = presets.find((button) => button.name === wanted.trim().toLowerCase());
  const board = named?.value ?? (/^\d{1,3}x\d{1,3}x\d+$/.test(wanted) ? wanted : find("[name=arcade]").value);
  const [width, height, mines] = board.split("x").map(Number);
  const noGuess = resumed ? resumed.no_guess : ["simple", "any"].includes(stored("no-guess"));
  const fills = board === stored("fill");
  const chosen = fills ? find(".fill-screen") : presets.find((button) => button.value === board);
  const size = Number(stored("cell-size"));

  if (!CSS.supports("color", "light-dark(#fff, #000)")) {
    delete host.dataset.theme; // The page may follow it.
    find(".themed").dataset.pageScheme = getComputedStyle(host).colorScheme;
  }
  host.dataset.theme = find(".themed").dataset.theme = stored("theme") || "auto";
  game.style.cssText = `--width: ${width}; --height: ${height}; ${size ? `--chosen: ${size}px` : ""}`;
  const large = Math.max(width, height) > 30 || Math.min(width, height) > 18;
  const [wide, tall] = [width > Math.max(height, 9), height > Math.max(width, 9)];
  const classes = { wide, tall, large, fill: fills, resuming: !!resumed };
  for (const name in classes) game.classList.toggle(name, classes[name]);
  chosen?.setAttribute("aria-pressed", "true");
  find(".boards-toggle b").textContent = (chosen ?? find(".custom-toggle")).firstChild.textContent;
  find(".boards-toggle small").textContent = `${width}×${height} · ${mines}`;
  find(".no-guess").setAttribute("aria-checked", String(!!noGuess));
  find(".levels").hidden = !noGuess;
  find(".counter").textContent = mines;
  find(".clock").parentNode.hidden = stored("hide-clock") === "on";
  find(".sound").setAttribute("aria-pressed", String(stored("sound") !== "off"));

  const turned = getComputedStyle(game).getPropertyValue("--turned").trim() === "1";
  const [columns, rows] = turned ? [height, width] : [width, height];
  const cursor = { x: turned ? columns >> 1 : (columns - 1) >> 1, y: (rows - 1) >> 1 };
  const near = (middle, limit, pixels) => {
    const reach = large ? Math.ceil(pixels / (size || 28) / 2) + 1 : limit;
    const first = Math.max(0, middle - reach);
    return Array.from({ length: Math.min(limit, middle + reach + 1) - first }, (_, n) => first + n);
  };
  const [xs, ys] = [near(cursor.x, columns, innerWidth), near(cursor.y, rows, innerHeight)];
  const row = `<div>${'<i class="cell" data-face="hidden"></i>'.repeat(xs.length)}</div>`;
  grid.innerHTML = `<div class="sketch" aria-hidden="true">${row.repeat(ys.length)}</div>`;
  grid.firstChild.style.cssText = `left: ${xs[0]}em; top: ${ys[0]}em`;
  const cellSize = () => grid.offsetWidth / columns;
  const [spareX, spareY] = [viewport.scrollWidth - viewport.clientWidth, viewport.scrollHeight - viewport.clientHeight];
  if (spareX || spareY) {
    game.classList.add("pannable");
    const centred = (n, length) => (n + 0.5) * cellSize() - length / 2;
    viewport.scrollTo(centred(cursor.x, viewport.clientWidth), centred(cursor.y, viewport.clientHeight));
  }

  const ending = new AbortController();
  signal.addEventListener("abort", () => ending.abort());
  const on = (target, kind, handler) => target.addEventListener(kind, handler, ending);
  // Input that was meant for an empty board could lose a game that is under way.
  const isFresh = !resumed && !/^#(board|replay|daily|lesson)=/.test(location.hash);
  const cellAt = ({ x, y }) => grid.firstChild.children[y - ys[0]]?.children[x - xs[0]];
  let held, pressedAt, lifted, lift;
  const hold = (action, place) => {
    if (!isFresh || held) return;
    held = { action, ...place, turned };
    cellAt(place)?.classList.add("pressed");
  };

  on(grid, "contextmenu", (event) => event.preventDefault());
  on(grid, "pointerdown", (event) => {
    pressedAt = event.timeStamp;
    lifted = new Promise((resolve) => (lift = resolve));
  });
  for (const kind of ["pointerup", "pointercancel", "blur"]) {
    on(window, kind, () => lift && setTimeout(lift));
  }
  on(grid, "pointerup", (event) => {
    if (pressedAt === undefined || !event.isPrimary || event.button === 1) return;
    const box = grid.getBoundingClientRect();
    const [x, y] = [event.clientX - box.x, event.clientY - box.y].map((n) => Math.floor(n / cellSize()));
    const isLong = event.pointerType !== "mouse" && event.timeStamp - pressedAt >= (stored("long-press") || 400);
    hold(event.button === 2 || event.ctrlKey || isLong ? "flag" : "open", { x, y });
  });
  on(game, "click", (event) => {
    const button = event.target.closest("button");
    if (!isFresh || held || !button || button.closest(".loading")) return;
    held = { button };
    button.classList.add("held");
  });
  const hasPageKeys = host.hasAttribute("page-keys") && stored("page-keys") !== "off";
  on(hasPageKeys ? document : host, "keydown", (event) => {
    const inControl = event.composedPath()[0].closest("a, button, input, select, textarea, [contenteditable]");
    const isInView = grid.getBoundingClientRect().bottom > 0;
    if (inControl || !isInView || event.ctrlKey || event.altKey || event.metaKey) return;
    const ways = ["ArrowUp KeyW", "ArrowDown KeyS", "ArrowLeft KeyA", "ArrowRight KeyD"];
    const way = ways.findIndex((codes) => codes.split(" ").includes(event.code));
    const action = { " ": "open", enter: "open", f: "flag" }[event.key?.toLowerCase()];
    if (way < 0 && !action) return;
    event.preventDefault();
    if (!isFresh || held) return;
    cellAt(cursor)?.removeAttribute("tabindex");
    const [axis, limit] = way < 2 ? ["y", rows] : ["x", columns];
    if (way >= 0) cursor[axis] = Math.min(limit - 1, Math.max(0, cursor[axis] + (way % 2 ? 1 : -1)));
    else hold(action, cursor);
    cellAt(cursor)?.setAttribute("tabindex", "0");
    game.classList.add("cursor-shown");
  });

  return async () => {
    await lifted; // Or a press would begin in our hands and end in Python's.
    ending.abort();
    held?.button?.classList.remove("held");
    return held ?? (game.classList.contains("cursor-shown") ? { action: "", ...cursor, turned } : {});
  };
}
