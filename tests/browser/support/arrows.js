/** Runs in the page. */
function walk() {
  const ARROWS = ['ArrowRight', 'ArrowDown', 'ArrowLeft', 'ArrowUp'];
  const { dataset } = document.body;
  const elements = () => [...document.querySelectorAll('button[data-id], input[name]')];
  const idOf = (element) => element.dataset.id ?? element.name;
  const press = (key) =>
    document.activeElement.dispatchEvent(
      new KeyboardEvent('keydown', { key, code: key, bubbles: true, cancelable: true }),
    );

  /** For each control that the cursor has been on, where each arrow that has been tried there last led. */
  const exits = new Map();
  const seen = new Set();
  const reached = new Set();
  function look() {
    const ids = elements().map(idOf);
    for (const id of ids) seen.add(id);
    if (!exits.has(dataset.cursor)) exits.set(dataset.cursor, new Map());
    if (ids.includes(dataset.cursor)) reached.add(dataset.cursor);
  }

  /** The first step towards the nearest arrow that has not been tried. */
  function nextArrow() {
    const firstSteps = new Map([[dataset.cursor, null]]);
    for (const [id, firstStep] of firstSteps) {
      const untried = ARROWS.find((arrow) => !exits.get(id).has(arrow));
      if (untried) return firstStep ?? untried;
      for (const [arrow, to] of exits.get(id))
        if (!firstSteps.has(to)) firstSteps.set(to, firstStep ?? arrow);
    }
    return null;
  }

  function explore(total) {
    for (let presses = 0; reached.size < total && presses < 20 * total; presses++) {
      const [from, arrow] = [dataset.cursor, nextArrow()];
      if (!arrow) return;
      press(arrow);
      exits.get(from).set(arrow, dataset.cursor);
      look();
    }
  }

  press('ArrowUp'); // which shows the cursor, and any control that is only for keys
  const total = Number(dataset.controls);
  look();
  explore(total);
  // Where a panel begins with more text than fits, Down has to scroll its controls into view first.
  if (reached.size < total) {
    for (let presses = 0; presses < 40; presses++) press('ArrowDown');
    exits.clear();
    look();
    explore(total);
  }
  press('Home');

  const missed = [...seen].filter((id) => !reached.has(id));
  const neverSeen = total - seen.size;
  return neverSeen > 0 ? [...missed, `${neverSeen} that never came into view`] : missed;
}

/**
 * Moves about the screen with the arrows alone, and lists the controls that the cursor never showed on. Scrolled
 * panels are left at their tops.
 */
export const controlsMissedByArrows = (page) => page.evaluate(walk);
