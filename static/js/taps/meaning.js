// What can be tapped, and what a tap on it would mean.

export const CONTROLS = "a, button, summary, label, select, [type=radio], [type=checkbox]";
export const FRIENDS_SEATS = "[data-seat]:not(.mine)";
export const FRIENDS = `${FRIENDS_SEATS}, [data-runner], [data-place]`;
// A tap on a friend only brings something up, so it is under the rule but is never made to wait.
export const TAPPABLE = `${CONTROLS}, ${FRIENDS}`;

/** Whose seat, row of the race or place on the podium this is. */
export const nameOf = ({ dataset }) => dataset.runner ?? dataset.name;

/** The same for as long as a control does the same thing, which a switch does until it is thrown.
 * A move that is offered ahead of its turn has that move's id in `data-means`. */
export function identityOf(control) {
  const name = control.dataset.means || control.id;
  return name ? `${name} ${control.matches("[aria-pressed=true]")}` : control;
}

/** What a control would answer. Hit after a new card, and a chip in the next round, answer anew. */
export const questionOf = (control) =>
  [control.form?.elements.decision?.value, control.closest("[data-turn]")?.dataset.turn].join();
