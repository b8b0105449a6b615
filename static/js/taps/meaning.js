// What can be tapped, and what a tap on it would mean.

export const CONTROLS = "a, button, summary, label, select, [type=radio], [type=checkbox]";
export const FRIENDS_SEATS = "[data-seat]:not(.mine)";
// People in the race, on the podium and in the season.
export const ROWS = "[data-runner], [data-place], [data-season-of]";
export const FRIENDS = `${FRIENDS_SEATS}, ${ROWS}`;
// A tap on a friend only brings something up, so it is under the rule but is never made to wait.
export const TAPPABLE = `${CONTROLS}, ${FRIENDS}`;

/** Whose seat or row this is. */
export const nameOf = ({ dataset }) => dataset.runner ?? dataset.seasonOf ?? dataset.name;

/** The same for as long as a control does the same thing, which a switch does until it is thrown.
 * A move that is offered ahead of its turn has that move's id in `data-means`. */
export function identityOf(control) {
  const name = control.dataset.means || control.id;
  return name ? `${name} ${control.matches("[aria-pressed=true]")}` : control;
}

/** What a control would answer. Hit after a new card, and a chip in the next round, answer anew. */
export const questionOf = (control) =>
  [control.form?.elements.decision?.value, control.closest("[data-turn]")?.dataset.turn].join();
