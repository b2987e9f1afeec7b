// Python needed the rest of its WebAssembly and could not get it, so it cannot say so itself.

const KEY = "minesweeper.needs-rest";
const SCROLLING_KEY = /^( |Arrow.+|Page.+|Home|End)$/;

/** The next start in this tab then waits for the rest, and so cannot stop at the same place. */
export function rememberHalt() {
  try {
    sessionStorage.setItem(KEY, "yes");
  } catch {}
}

export function hasHalted() {
  try {
    return sessionStorage.getItem(KEY) !== null;
  } catch {
    return false; // Storage is blocked, or this is a worker.
  }
}

/** Takes the place of every game on the page, whose controls are now dead. */
export function showHalt() {
  for (const { shadowRoot } of document.querySelectorAll("mine-sweeper")) {
    const sayings = shadowRoot?.querySelector("template")?.content;
    if (!sayings) continue;
    const say = (/** @type {string} */ name) => sayings.querySelector(`[data-saying=${name}]`)?.textContent;
    const notice = Object.assign(document.createElement("div"), { className: "halted", tabIndex: -1 });
    const words = Object.assign(document.createElement("p"), { textContent: say("halted") });
    const reload = Object.assign(document.createElement("button"), { textContent: say("reload") });
    words.setAttribute("role", "alert");
    reload.onclick = () => location.reload();
    // Keys still meant for the board would scroll the notice out of sight.
    notice.onkeydown = (event) => {
      const isPlain = !(event.altKey || event.ctrlKey || event.metaKey);
      if (event.target === notice && isPlain && SCROLLING_KEY.test(event.key)) event.preventDefault();
    };
    notice.append(words, reload);
    const hadFocus = shadowRoot?.activeElement;
    shadowRoot?.querySelector(".themed")?.replaceChildren(notice);
    if (hadFocus) notice.focus(); // Not the button, which the next Space would press unread.
  }
}
