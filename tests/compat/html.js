// Lists the elements and attributes that a template uses.

import { html, parse } from "parse5";

const JINJA = /\{#.*?#\}|\{%.*?%\}|\{\{-?\s*(?:"([^"]*)"\s+if\b)?.*?\}\}/gs;

/** Keeps every branch, and the attribute in `{{ " open" if … }}`. */
const withoutJinja = (template) => template.replace(JINJA, (_tag, text = "") => ` ${text} `);

function usesIn({ tagName, namespaceURI, attrs = [], childNodes = [], content }) {
  const inside = (content?.childNodes ?? childNodes).flatMap(usesIn);
  if (!tagName) return inside;
  const language = namespaceURI === html.NS.SVG ? "svg" : "html";
  const element = `${language}.elements.${tagName}`;
  return [
    { name: `<${tagName}>`, paths: [element] },
    ...attrs.flatMap(({ name, value }) => [
      { name: `[${name}]`, paths: [`${element}.${name}`, `${language}.global_attributes.${name}`] },
      {
        name: `[${name}=${value}]`,
        paths: [`${element}.${name}.${value}`, `${element}.${name}_${value}`],
      },
    ]),
    ...inside,
  ];
}

// With scripting on, the parser would take what is inside <noscript> for text.
export const usesInHtml = (template) =>
  usesIn(parse(withoutJinja(template), { scriptingEnabled: false }));
