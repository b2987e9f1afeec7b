// Paints the board before Python has started, and holds the player's first input for it.
// The build puts this inside mine-sweeper.js. Python draws over all of it.
// It is all ASCII, as a host's page may read it in any encoding.

// The build writes these in from Python (site/sketch.py). A board is named as in "9x9x10" or "hex-9x9x10".
const { shapes, presets, defaultBoard, levels, lessons, links, addresses, usualKeys } = BUILD.sketch;

const attribute = (host, name) => host.getAttribute(name) ?? "";
const hasLink = () => links.some((prefix) => location.hash.startsWith(prefix));
const bytesOf = (code) => Uint8Array.from(atob(code.replace(/-/g, "+").replace(/_/g, "/")), (letter) => letter.charCodeAt(0));

function stored(key, storage = "localStorage") {
  if (document.querySelector("mine-sweeper[data-recipe]")) return ""; // That preview is of a new reader's game.
  try {
    return window[storage].getItem(`minesweeper.${key}`) ?? "";
  } catch {
    return "";
  }
}

/** Returns the head of the saved game that Python is likely to resume, or `{}` if that cannot be told. */
function gameToResume(host) {
  const index = [...document.querySelectorAll(host.localName)].indexOf(host);
  const place = `${attribute(host, "preset")}${attribute(host, "board").slice(-16)}${attribute(host, "lesson")}#${host.id || Math.max(0, index)}`;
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

/** Returns the level that the bar names for a saved game, as `Picker.choice` does. */
function levelOf({ fair, origin, no_guess: logic, classic }) {
  return fair ? "fair" : origin === "dealt" && (levels.includes(logic) ? logic : classic && "classic");
}

/** Returns the size of the board in the element's `board` attribute, or "" if it cannot be read here. */
async function linkedBoard(host) {
  const data = attribute(host, "board").split("board=").pop().trim();
  // After a reload, the browser scrolls back sooner than a link can be unpacked, and the page would shift.
  const key = `size.${data.slice(-16)}`;
  const size = stored(key, "sessionStorage") || (await unpackedSize(data));
  try {
    sessionStorage.setItem(`minesweeper.${key}`, size);
  } catch {
    // It is unpacked again next time.
  }
  return size;
}

async function unpackedSize(data) {
  try {
    const packed = new Blob([bytesOf(data)]);
    const unpacked = new Response(packed.stream().pipeThrough(new window["DecompressionStream"]("deflate")));
    const bytes = new Uint8Array(await unpacked.arrayBuffer());
    return boardName(bytes[0] >> 4, bytes[1], bytes[2], bytes.slice(6));
  } catch {
    return "";
  }
}

/** Returns the board and the given faces of the element's `puzzle`, if it has one that can be read here. */
function posedPuzzle(host) {
  try {
    const [code] = /^[\w-]{0,99}/.exec(attribute(host, "puzzle").split("puzzle=").pop().replace(/\s/g, ""));
    const [, shape, width, height, ...bits] = bytesOf(code.length % 4 === 1 ? code.slice(0, -1) : code);
    const size = Math.ceil((width * height) / 8);
    if (![width, height].every((side) => side >= 4 && side <= 12) || bits.length < 3 * size + 4) return;
    const has = (bitmap, cell) => bits[bitmap * size + (cell >> 3)] & (128 >> cell % 8);
    const mines = [...Array(width * height).keys()].filter((cell) => has(0, cell));
    const touches = (x, y) => (mine) => {
      const across = (mine % width) - x;
      const [dx, dy] = [across, Math.floor(mine / width) - y].map(Math.abs);
      const hex = dy ? dy < 2 && Math.abs(across + 0.5 - (y % 2)) < 1 : dx < 2;
      const wrap = Math.min(dx, width - dx) < 2 && Math.min(dy, height - dy) < 2;
      return { square: dx < 2 && dy < 2, hex, wrap, knight: dx * dy === 2 }[shapes[shape]];
    };
    const face = (x, y) => (!has(1, y * width + x) ? "hidden" : has(2, y * width + x) ? "silent" : mines.filter(touches(x, y)).length);
    return { board: boardName(shape, width, height, bits), face };
  } catch {
    // Python will say why.
  }
}

function boardName(shape, width, height, bitmap) {
  const bits = Array.from(bitmap.slice(0, Math.ceil((width * height) / 8)), (byte) => byte.toString(2)).join("");
  return `${shape ? `${shapes[shape]}-` : ""}${width}x${height}x${bits.replace(/0/g, "").length}`;
}

/** Returns the key for each move, as `Settings.keys` has them: "code:label". */
function chosenKeys() {
  const [open, flag] = ["open", "flag"].map((move) => /^\w+:.$/u.exec(stored(`${move}-key`))?.[0] ?? usualKeys[move]);
  return open.split(":")[0] === flag.split(":")[0] ? usualKeys : { open, flag };
}

/** Returns "open" or "flag" if that is a key's job, as `command_for` does. */
function moveOf({ code, key = "" }) {
  const isPressed = ([move, chosen]) => (chosen === usualKeys[move] ? key.toLowerCase() === chosen.at(-1) : chosen.startsWith(`${code}:`));
  return key === "Enter" ? "open" : Object.entries(chosenKeys()).find(isPressed)?.[0];
}

/** Names the chosen keys in the page's rules, whose markup has the usual ones. */
function nameKeys() {
  const names = [...document.querySelectorAll("kbd[data-key]")];
  const space = names.find((name) => name.dataset.key === "open-key");
  if (space && !space.dataset.usual) space.dataset.usual = space.textContent;
  for (const name of names) {
    const label = chosenKeys()[name.dataset.key.split("-")[0]].replace(/^\w+:/, "");
    name.textContent = label === " " ? space.dataset.usual : label.toUpperCase();
  }
}

/** Tells the styles of the page's scheme. A page that names none is dark while its text is light. */
function followScheme(host, wrapper) {
  const probe = host.shadowRoot.appendChild(document.createElement("i"));
  // No other event tells of a new colour, as when the page's own switch is used.
  probe.style.cssText = "transition: color 1ms !important";
  probe.ontransitionend = () => {
    const { color, colorScheme } = getComputedStyle(host);
    probe.style.backgroundColor = `color-mix(in oklab, ${color}, ${color})`;
    const lightness = /oklab\(([\d.]+)/.exec(getComputedStyle(probe).backgroundColor)?.[1];
    wrapper.dataset.pageScheme = colorScheme === "normal" && lightness > 0.64 ? "seems dark" : colorScheme;
  };
  probe.ontransitionend();
}

/** Paints the board. Returns a function that ends the sketch and gives what the player did meanwhile. */
function sketch(host, signal, linked, say) {
  const find = (selector) => host.shadowRoot.querySelector(selector);
  const [wrapper, game, grid, viewport] = [".themed", ".game", ".grid", ".viewport"].map(find);
  const resumed = gameToResume(host);
  const puzzle = posedPuzzle(host);
  const posed = puzzle?.board || (Object.hasOwn(lessons, attribute(host, "lesson")) && lessons[attribute(host, "lesson")]);
  const given = posed || linked;
  const wanted = String(resumed?.board ?? ((!posed && linked) || attribute(host, "preset") || stored("board")));
  const typed = wanted.trim().toLowerCase().replace(/\s*[x\u00d7/]\s*(?=\d)/g, "x").replace("square-", "");
  const onTable = presets[typed] ?? (RegExp(`^((${shapes.join("|")})-)?\\d{1,3}x\\d{1,3}x\\d+$`).test(typed) ? typed : defaultBoard);
  const board = posed || onTable;
  const [gameColumns, gameRows] = onTable.match(/\d+/g);
  const [width, height, mines] = board.match(/\d+/g).map(Number);
  const shape = shapes.find((each) => board.startsWith(each)) ?? "square";
  const isHex = shape === "hex";
  const level = host.getAttribute("no-guess") ?? (stored("no-guess") || "off");
  const name = Object.keys(presets).find((each) => presets[each] === board);
  const size = Number(stored("cell-size"));
  const theme = [stored("theme"), attribute(host, "theme")].find((each) => ["light", "dark", "classic"].includes(each));

  wrapper.dataset.theme = theme ?? "auto";
  game.style.cssText = `--game-columns: ${gameColumns}; --game-rows: ${gameRows}; ${size ? `--chosen: ${size}px` : ""}`;
  const large = Math.max(width, height) > 30 || Math.min(width, height) > 18;
  const touched = matchMedia("(any-pointer: coarse)").matches;
  const classes = { large, touched, zoomed: size > 0, resuming: !!resumed, given: !!given, "has-puzzle": !!puzzle, regular: stored("has-won") === "on", "awaits-pencil": stored("pencil") === "on" };
  for (const each in classes) game.classList.toggle(each, classes[each]);
  const title = name ? say(name) : `${width}\u00d7${height}`;
  find(".picker b").textContent = given || shape !== "square" || resumed?.day || board === stored("fill") ? "" : title;
  const isForSpeed = wrapper.classList.toggle("for-speed", stored("speed-tools") === "on");
  const startsClassic = isForSpeed && stored("classic-start") === "on";
  const chosen = ["off", "false"].includes(level) ? startsClassic && "classic" : levels.includes(level) ? level : "any";
  const dealtAs = resumed ? levelOf(resumed) : !given && chosen;
  for (const tag of find(".picker").querySelectorAll("[data-level]")) tag.hidden = !tag.matches(`[data-level~="${dealtAs}"]`);
  find(".counter").textContent = mines;
  find(".clock").hidden = stored("hide-clock") === "on";
  find("[data-command=sound]").setAttribute("aria-pressed", String(stored("sound") !== "off"));

  // All that can be written is, before a style is read: each change here restyles the whole game.
  wrapper.style.cssText = `--columns: ${width}; --rows: ${height}`;
  wrapper.dataset.shape = shape;
  viewport.className = `viewport ${shape}${puzzle ? " zeros" : ""}`;
  delete host.dataset.theme; // The page may follow it.
  followScheme(host, wrapper);
  host.dataset.theme = wrapper.dataset.theme;

  const turning = getComputedStyle(game).getPropertyValue("--turning").trim();
  const turned = !isHex && !puzzle && ({ wide: width > Math.max(height, 9), tall: height > Math.max(width, 9) }[turning] ?? false);
  const [columns, rows] = turned ? [height, width] : [width, height];
  if (turned) wrapper.style.cssText = `--columns: ${columns}; --rows: ${rows}`;
  const cursor = { x: turned ? columns >> 1 : (columns - 1) >> 1, y: (rows - 1) >> 1 };
  const pitch = isHex ? 0.866 : 1;
  const near = (middle, limit, pixels) => {
    const reach = large ? Math.ceil(pixels / (size || 28) / 2) + 1 : limit;
    const first = Math.max(0, middle - reach);
    return Array.from({ length: Math.min(limit, middle + reach + 1) - first }, (_, n) => first + n);
  };
  const [xs, ys] = [near(cursor.x, columns, innerWidth), near(cursor.y, rows, innerHeight / pitch)];
  const part = (face) => (face === "hidden" ? face : `open ${face > 0 ? `digit digit-${face}` : face || ""}`);
  const cell = (isOdd, face = "hidden") => `<i class="cell${isOdd ? " odd" : ""}" part="cell ${part(face)}" data-face="${face}"></i>`;
  const row = (y) => `<div${y % 2 ? ' class="odd-row"' : ""}>${xs.map((x) => cell((x + y) % 2, puzzle?.face(x, y))).join("")}</div>`;
  grid.innerHTML = `<div class="sketch" aria-hidden="true">${ys.map(row).join("")}</div>`;
  grid.firstChild.style.cssText = `left: ${xs[0]}em; top: ${ys[0] * pitch}em`;
  const cellSize = () => grid.offsetWidth / (isHex ? columns + 0.5 : columns);
  const cellAt = ({ x, y }) => grid.firstChild.children[y - ys[0]]?.children[x - xs[0]];
  const [spareX, spareY] = [viewport.scrollWidth - viewport.clientWidth, viewport.scrollHeight - viewport.clientHeight];
  if (spareX || spareY) {
    game.classList.add("pannable", "zoomable");
    const [middle, view] = [cellAt(cursor), viewport].map((each) => each.getBoundingClientRect());
    viewport.scrollBy(middle.x - view.x + (middle.width - viewport.clientWidth) / 2, middle.y - view.y + (middle.height - viewport.clientHeight) / 2);
  }

  if (cellSize() < 24) game.classList.add("zoomable");

  const ending = new AbortController();
  signal.addEventListener("abort", () => ending.abort());
  const on = (target, kind, handler) => target.addEventListener(kind, handler, ending);
  if (host.hasAttribute("full-page")) document.readyState === "loading" ? on(document, "readystatechange", nameKeys) : nameKeys();
  // Input that was meant for an empty board could lose a game that is under way.
  const isPlace = host.hasAttribute("full-page") && addresses.includes(location.hash);
  const isLink = hasLink();
  const isAsked = ["board", "lesson", "puzzle"].some((each) => host.hasAttribute(each)) || isPlace || isLink;
  // Only Python can tell what size and shape a link in the address has.
  viewport.classList.toggle("unknown", host.hasAttribute("full-page") && isLink);
  const isFresh = !resumed && !isAsked;
  let held, pressedAt, lifted, lift;
  const hold = (action, place) => {
    if (!isFresh || held) return;
    held = { action, ...place, turned };
    cellAt(place)?.classList.add("pressed");
  };

  const squareUnder = ({ clientX, clientY }) => {
    const box = grid.getBoundingClientRect();
    const [x, y] = [clientX - box.x, clientY - box.y].map((n) => Math.floor(n / cellSize()));
    return x >= 0 && x < columns && y >= 0 && y < rows && { x, y };
  };
  const hexagonUnder = ({ clientX, clientY }) => {
    const node = host.shadowRoot.elementFromPoint(clientX, clientY);
    const index = (child) => [...child.parentNode.children].indexOf(child);
    return node?.matches(".sketch .cell") && { x: xs[index(node)], y: ys[index(node.parentNode)] };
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
    const place = isHex ? hexagonUnder(event) : squareUnder(event);
    const isLong = event.pointerType !== "mouse" && event.timeStamp - pressedAt >= (stored("long-press") || 400);
    if (place) hold(event.button === 2 || event.ctrlKey || isLong ? "flag" : "open", place);
  });
  on(game, "click", (event) => {
    const button = event.target.closest("button");
    const isRestart = button?.matches("[data-command=restart]");
    if (isRestart && !resumed) return void (held = cellAt(held ?? {})?.classList.remove("pressed"));
    const isHarmless = isFresh || isRestart || button?.matches("[data-command=go], [data-command=menu]");
    if (!isHarmless || held || !button || button.closest(".loading")) return;
    held = { button };
    button.classList.add("held");
  });
  const hasPageKeys = host.hasAttribute("page-keys") && stored("page-keys") !== "off";
  on(hasPageKeys ? document : host, "keydown", (event) => {
    const inControl = event.composedPath()[0].closest("a, button, input, select, textarea, [contenteditable]");
    const { top, bottom, height } = game.getBoundingClientRect();
    const isInView = Math.min(bottom, innerHeight) - Math.max(top, 0) >= Math.min(height, innerHeight) / 2;
    if (inControl || !isInView || event.ctrlKey || event.altKey || event.metaKey) return;
    const ways = ["ArrowUp KeyW", "ArrowDown KeyS", "ArrowLeft KeyA", "ArrowRight KeyD"];
    const way = ways.findIndex((codes) => codes.split(" ").includes(event.code));
    const action = moveOf(event);
    if (way < 0 && !action) return;
    event.preventDefault();
    if (!isFresh || held) return;
    cellAt(cursor)?.removeAttribute("tabindex");
    const [axis, limit] = way < 2 ? ["y", rows] : ["x", columns];
    const next = cursor[axis] + (way % 2 ? 1 : -1);
    if (way >= 0) cursor[axis] = shape === "wrap" ? (next + limit) % limit : Math.min(limit - 1, Math.max(0, next));
    else hold(action, cursor);
    cellAt(cursor)?.setAttribute("tabindex", "0");
    game.classList.add("cursor-shown");
  });

  return async () => {
    await lifted; // Or a press would begin in our hands and end in Python's.
    ending.abort();
    game.classList.remove("given");
    held?.button?.classList.remove("held");
    return held ?? (game.classList.contains("cursor-shown") ? { action: "", ...cursor, turned } : {});
  };
}
