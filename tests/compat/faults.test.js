import assert from "node:assert/strict";
import { test } from "node:test";
import { faultsIn } from "./faults.js";

const PHONES = { chrome: "108", firefox: "121", ios: "15.4", safari: "15.4" };
const TVS = { chrome: "79" };

// Each sample, by the feature for which it must be rejected.
const REJECTED = {
  "sample.css": {
    ":popover-open": "a:not(:popover-open) { top: 0 }",
    "::details-content": "::details-content { top: 0 }",
    ":nth-child(of)": ":nth-child(2 of .a) { top: 0 }",
    "&": "a { & b { top: 0 } }",
    cqw: "a { --width: calc(1px + 2cqw) }",
    "color-mix()": "a { color: color-mix(in srgb, red, blue) }",
    "rgb(from …)": "a { color: rgb(from red r g b) }",
    "linear()": "a { transition: top 1s linear(0, 1) }",
    "overflow: clip": "@media (min-width: 1px) { a { overflow: clip } }",
    "container-name": "a { container-name: seat }",
    "user-select": "a { user-select: none }",
    "@starting-style": "@starting-style { a { top: 0 } }",
    "@media (scripting)": "@media (scripting: none) { a { top: 0 } }",
    "@media not (…)": "@media not (min-width: 1px) { a { top: 0 } }",
    "@media (a < b)": "@media (width < 1px) { a { top: 0 } }",
  },
  "sample.js": {
    ".requestSubmit": "form.requestSubmit()",
    ".showPopover": "element.showPopover()",
    ".toSorted": "Array.prototype.toSorted.call(list)",
    ".checkVisibility": "const { checkVisibility } = element",
    "Object.groupBy": "Object.groupBy(list, String)",
    "URL.canParse": "URL.canParse(text)",
    "navigator.wakeLock": "navigator.wakeLock.request()",
    requestIdleCallback: "requestIdleCallback(work)",
    "window.OffscreenCanvas": "new window.OffscreenCanvas(1, 1)",
    "scrollend event": "element.addEventListener('scrollend', work)",
    "beforetoggle event": "for (const name of ['beforetoggle']) addEventListener(name, work)",
    "beforematch event": "element.onbeforematch = work",
  },
  "sample.html": {
    "[popover]": '<div id="{{ id }}" {% if a > b %}popover{% endif %}></div>',
    "[inert]": '<div{{ " inert" if is_closed }}></div>',
    "[popovertarget]": '<noscript><button popovertarget="menu"></button></noscript>',
    "[type=week]": '<input type="week">',
    "<search>": "<search></search>",
  },
};

const REJECTED_ON_A_TV = {
  "sample.css": {
    ":has": "a:has(b) { top: 0 }",
    ":not(a, b)": "a:not(.b, .c) { top: 0 }",
    inset: "a { inset: 0 }",
  },
  "sample.js": {
    ".at": "list.at(-1)",
    ":is": "element.closest(':is(a, b)')",
    "scale in keyframes": "element.animate({ scale: [0, 1] })",
  },
};

const ACCEPTED = {
  "sample.css": `a:has(b) { height: 1dvh; overflow: hidden; -webkit-user-select: none;
    user-select: none; content: "color-mix(1cqw)" } /* :popover-open */`,
  "sample.js": `import { scheduler } from "./ours.js"; const navigation = [1].at(-1);
    addEventListener("click", () => scheduler(navigation, "requestSubmit")); // a.toSorted()`,
  "sample.html": '<dialog class="popover">{# <search> #}<input type="radio"></dialog>',
};

function testRejections(rejected, browsers) {
  for (const [file, samples] of Object.entries(rejected)) {
    for (const [feature, text] of Object.entries(samples)) {
      test(`${feature} is rejected`, () => {
        const faults = faultsIn({ [file]: text }, browsers, {});
        const named = faults.map((fault) => fault.split(" is not in ")[0]);
        assert.deepEqual(named, [`${file}: ${feature}`]);
      });
    }
  }
}

testRejections(REJECTED, PHONES);
testRejections(REJECTED_ON_A_TV, TVS);

test("a feature that is allowed for some selectors is rejected for others", () => {
  const allowed = { "aspect-ratio": { only: /card/, reason: "Cards have a fallback." } };
  const faultsFor = (selector) =>
    faultsIn({ "a.css": `${selector} { aspect-ratio: 1 }` }, TVS, allowed);
  assert.deepEqual([faultsFor(".card").length, faultsFor(".seat").length], [0, 1]);
});

test("what every target has is accepted", () => {
  assert.deepEqual(faultsIn(ACCEPTED, PHONES, {}), []);
});

test("an allowed feature is accepted, and an entry that nothing needs is a fault", () => {
  const allowed = { "navigator.vibrate": "Optional.", ".at": "Every target has it." };
  assert.deepEqual(faultsIn({ "sample.js": "navigator.vibrate?.([1].at(0))" }, PHONES, allowed), [
    "allowed.js: .at no longer needs its entry",
  ]);
});
