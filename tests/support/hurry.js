// Spares a test two waits on the table's page, with no switch in the page itself.
{
  // A new control waits for some hundreds of milliseconds. Longer waits are the page's patience
  // with the server, and must stay real, as must the waits between tries to reconnect.
  const [SHORTEST_MS, LONGEST_MS, SPEED] = [100, 1500, 20];
  const isConnected = () => document.querySelector("[data-table]:not([data-line=cut])");

  // A short timer rings early, and `performance.now` jumps to when it was due, so the two agree.
  const [realTimeout, realNow] = [setTimeout, performance.now.bind(performance)];
  let skipped = 0;
  performance.now = () => realNow() + skipped;
  window.setTimeout = (ring, wait, ...rest) => {
    const isShort = wait >= SHORTEST_MS && wait <= LONGEST_MS;
    if (!isShort || !isConnected()) return realTimeout(ring, wait, ...rest);
    const due = performance.now() + wait;
    return realTimeout(() => {
      skipped += Math.max(Math.ceil(due - performance.now()), 0);
      ring(...rest);
    }, wait / SPEED);
  };

  // A page that already has this mark draws the pictures that it shows, and preloads no others.
  addEventListener("table:showing", ({ target }) => target.toggleAttribute("data-art", true), true);
}
