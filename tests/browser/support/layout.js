const ROUNDING = 0.1;

function overlaps(a, b) {
  const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return across > ROUNDING && down > ROUNDING;
}

/** What is in the window, or can be scrolled into it up or down. */
function reachOf(page) {
  return page.evaluate(() => {
    const game = document.getElementById('game');
    const height = getComputedStyle(game).overflowY === 'scroll' ? game.scrollHeight : innerHeight;
    return { top: -game.scrollTop, right: game.clientWidth, bottom: height - game.scrollTop };
  });
}

function faultsOf(view, reach) {
  const all = [...view.controls, ...view.inputs];
  const faults = view.clipped ? [`clipped: ${view.clipped}`] : [];
  for (const { id, box, label } of all) {
    const isOutside =
      box.left < 0 || box.top < reach.top || box.right > reach.right + 0.5 || box.bottom > reach.bottom + 0.5;
    if (isOutside) faults.push(`${id} is out of reach`);
    if (Math.min(box.width, box.height) < 44 - ROUNDING)
      faults.push(`${id} is ${box.width} by ${box.height}`);
    if (!label) faults.push(`${id} has no label`);
    faults.push(
      ...all
        .filter((other) => other.id > id && overlaps(box, other.box))
        .map((other) => `${id} overlaps ${other.id}`),
    );
  }
  if (new Set(all.map(({ id }) => id)).size < all.length) faults.push('an id is used twice');
  return faults;
}

/** What is clipped, out of reach, too small or overlapping on the screen that shows. */
export const layoutFaults = async (player) => faultsOf(await player.look(), await reachOf(player.page));
