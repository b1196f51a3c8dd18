// Observable Plot without a browser. It is an entry of its own, since it is slow to load.
import { parseHTML } from "linkedom";

interface Drawing {
  readonly outerHTML: string;
  getAttribute(name: string): string | null;
  setAttribute(name: string, value: string): void;
}

/** The options that every plot needs. */
export function page(width: number) {
  return { width, document: parseHTML("<!doctype html><html><body></body></html>").document };
}

/** Plots one above another, as an SVG file. The white card keeps it readable on any page. */
export function card(parts: Drawing[]): string {
  const width = parts[0]!.getAttribute("width");
  let height = 0;
  for (const part of parts) {
    part.setAttribute("font-size", "12");
    part.setAttribute("y", `${height}`);
    height += Number(part.getAttribute("height"));
  }
  const size = `width="${width}" height="${height}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 ${width} ${height}" color="#222">
<rect ${size} rx="8" fill="#fff"/>
${parts.map(({ outerHTML }) => outerHTML).join("\n")}
</svg>
`;
}
