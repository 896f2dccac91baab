// Makes the left side of Practise from docs/tutorial.md, when the page is built.

import { Marked } from "marked";

const markdown = new Marked({
  renderer: {
    // The files that it links to are not part of the page.
    link({ tokens }) {
      return this.parser.parseInline(tokens);
    },
  },
});

function html(text: string): string {
  return markdown.parse(text, { async: false }).replaceAll("<pre>", '<pre tabindex="0">');
}

function folded(summary: string, text: string): string {
  return `<details><summary>${summary}</summary>${html(text)}</details>`;
}

/** The statement, then each hint and the rest folded away, since they give the answer. */
export function lessonOf(tutorial: string): string {
  const [, statement = "", hints = "", ...rest] = tutorial.split(/^(?=## )/m);
  return [
    html(statement),
    ...[...hints.matchAll(/^### (.*)([^#]*)/gm)].map(([, name = "", hint = ""]) =>
      folded(name, hint),
    ),
    folded("Tutorial, with the solution", rest.map((section) => `#${section}`).join("")),
  ].join("\n");
}
