"""Measures the screen, to prove that nothing on it moves."""

from tests.e2e.pacing import once_painted

MEASURE = once_painted("""game => {
  const root = game.shadowRoot;
  const box = node => (({ left, top, right, bottom }) => [left, top, right, bottom])(
    node.getBoundingClientRect());
  const isSeen = node => node.offsetWidth > 2 && getComputedStyle(node).visibility == "visible";
  const controls = [...root.querySelectorAll(".frame :is(button, a, select, input)")]
    .filter(isSeen);
  const name = node => [node.dataset.command, node.getAttribute("value"), node.className]
    .join(" ").trim();
  const middle = ([left, top, right, bottom]) => [(left + right) / 2, (top + bottom) / 2];
  const messages = root.querySelector(".messages");
  return {
    frame: box(root.querySelector(".field")),
    board: box(root.querySelector(".grid")),
    scroll: [scrollX, scrollY],
    controls: Object.fromEntries(controls.map(node => [name(node), box(node)])),
    labels: Object.fromEntries(controls.map(node => [name(node), node.ariaLabel + node.innerText])),
    covered: controls.filter(
      node => !node.contains(root.elementFromPoint(...middle(box(node))))).map(name),
    isCutOff: messages.scrollHeight > messages.clientHeight + 1
      && !isSeen(root.querySelector(".in-full")),
    marked: [...root.querySelectorAll(
      ".grid .cell:is(.clue, .safe, .mine, .guess, .known, [data-face=hit-mine])")].map(box),
  };
}""")


def lies_in(inner, outer):
    return all(inner[n] >= outer[n] - 1 and inner[n + 2] <= outer[n + 2] + 1 for n in (0, 1))


def overlap(first, second):
    return all(first[n] < second[n + 2] - 1 and second[n] < first[n + 2] - 1 for n in (0, 1))


class Watch:
    """Holds each look at the screen to all those before it."""

    def __init__(self, player, size):
        self._player, self._window = player, [0, 0, *size]
        self._frame, self._controls = self.measure()["frame"], {}

    def measure(self):
        return self._player.ask(MEASURE)

    def look(self):
        seen = self.measure()
        assert (seen["frame"], seen["scroll"]) == (self._frame, [0, 0])
        assert (seen["covered"], seen["isCutOff"]) == ([], False)
        assert [cell for cell in seen["marked"] if not lies_in(cell, self._frame)] == []
        for name, box in seen["controls"].items():
            assert lies_in(box, self._window), name
            assert not overlap(box, self._frame) or name.startswith("pause"), name
            assert self._controls.setdefault(name, box) == box, name
        return seen

    def forget(self, *commands):
        """For buttons that have another place after a win than after a loss."""
        self._controls = {k: v for k, v in self._controls.items() if not k.startswith(commands)}
