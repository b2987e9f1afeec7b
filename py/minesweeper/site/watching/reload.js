// `minesweeper --watch` adds this to the page that it serves. No built site has it.
const POLL_MS = 300;
const shown = new URL(import.meta.url).searchParams.get("version");

async function look() {
  try {
    const answer = await fetch("version");
    if (answer.ok && (await answer.text()) !== shown) return location.reload();
  } catch {
    // The server is stopped, and may come back.
  }
  setTimeout(look, POLL_MS);
}

look();
