// Rules that turn a number in the markup into one that a stylesheet can calculate with. The pages'
// policy allows no `style` attribute, and most browsers' `attr()` gives only text.

const MOST_SEATS = 12;
const WIDEST_NAME = 12.5;

const upTo = (last, step = 1) => Array.from({ length: last / step + 1 }, (_, at) => at * step);

export function numbers() {
  const rules = [
    ...upTo(MOST_SEATS).map((count) => `[data-others="${count}"]{--others:${count}}`),
    ...upTo(MOST_SEATS - 1).map((place) => `#seat-${place}{--seat:${place}}`),
    ...upTo(WIDEST_NAME, 0.5).map((ems) => `[data-ems="${ems}"]{--ems:${ems}}`),
  ];
  return { "art/numbers.css": rules.join("\n") };
}
