import assert from "node:assert/strict";
import { test } from "node:test";
import { lower } from "../../static/build/lowering/index.js";

const lowered = (css) => lower(css).replace(lower(""), "");

const SELECTORS = {
  "a :is(.b,.c)>d": "a .b>d,a .c>d",
  ".a:is(p,li)": "p.a,li.a",
  "p:is(p,li)": "p",
  ":is(#a,.b) c": "#a c,.b:not(#_) c",
  ":is(.a .b,.c .d):hover": ".a .b:hover,.c .d:hover",
  ".a>:is(.b~*)": ".a>.b~*",
  ".a :is(.b .c)": ".a :is(.b .c)",
  "a:not(.b,:is(.c,.d))": "a:not(.b):not(.c):not(.d)",
};

const RULES = {
  "a,b:has(c){top:0}": "a{top:0}b:has(c){top:0}",
  "a{inset:0 calc(1px + 2em)}": "a{top:0;right:calc(1px + 2em);bottom:0;left:calc(1px + 2em)}",
  "a{margin-inline:0 auto!important}": "a{margin-left:0!important;margin-right:auto!important}",
  "a{rotate:2deg;translate:0 -5%}": "a{transform:translate(0,-5%) rotate(2deg)}",
  "a{translate:none}": "a{transform:none}",
  "a{place-self:start flex-end}": "a{place-self:flex-start flex-end}",
  "@keyframes a{0%,50%{scale:2}}": "@keyframes a{0%,50%{transform:scale(2)}}",
  "a{gap:0 1em}": "a{gap:0 1em}@supports not (top:revert){a>*{--row-gap:0px;--column-gap:1em}}",
  "a{top:clamp(1px,2em,3px)}":
    "a{top:clamp(1px,2em,3px)}@supports not (top:min(0px,1px)){a{top:calc(2em)}}",
};

for (const [selector, expected] of Object.entries(SELECTORS))
  test(selector, () => assert.equal(lowered(`${selector}{top:0}`), `${expected}{top:0}`));

for (const [rule, expected] of Object.entries(RULES))
  test(rule, () => assert.equal(lowered(rule), expected));
