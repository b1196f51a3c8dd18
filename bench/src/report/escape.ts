// Text as GitHub's Markdown. A character is escaped only where it would be taken for markup, so that
// the file can be read as it is.
import { printable } from "@frog-jump/present";

/** Each matches one character. */
const MARKUP = [
  /\\(?![a-z\d ])/, // an escape
  /([*`~$])(?=.*\1)|(?<![a-z\d])_(?=.*_)/, // emphasis, code or a formula, which need a closing mark
  /(?<=\])\(/, // a link
  /<(?=[a-z/!?]|\S*@)|&(?=#?\w+;)/, // HTML
  /:(?=\/\/|[\w+-]+:)|(?<=www)\.|@(?=[\w-]+\.)/, // an address or an emoji
];
const ANY_MARKUP = new RegExp(MARKUP.map(({ source }) => source).join("|"), "gi");
/** What would start a list, a heading, a quotation or a link's definition. */
const BLOCK_START = /^[-+*#>[]|(?<=^\d+)[.)](?= |$)/;

export function asParagraph(text: string): string {
  return inline(text).replace(BLOCK_START, "\\$&");
}

export function asCell(text: string): string {
  return inline(text).replaceAll("|", "\\|");
}

function inline(text: string): string {
  return printable(text).trim().replace(ANY_MARKUP, "\\$&");
}
