// What needs a syntax tree. Only a file that reads input, or has a syntax error, pays for loading this.
import { type Program, parse } from "acorn";

/** It lets a missing library out. */
const CATCH = " } catch (error) { if (/MODULE_NOT_FOUND/.test(error?.code)) throw error; }";

function tree(source: string, sourceType: "script" | "module"): Program {
  return parse(source, { ecmaVersion: "latest", sourceType, allowReturnOutsideFunction: true });
}

/** V8 does not say where a module's syntax error is. */
export function faultyLine(source: string): number | undefined {
  try {
    tree(source, "module");
    return undefined;
  } catch (error) {
    return Object(error).loc?.line;
  }
}

/** The source with each top-level statement allowed to fail. Every line keeps its number. */
export function forgiving(source: string, sourceType: "script" | "module"): string {
  for (const statement of tree(source, sourceType).body.reverse()) {
    const { type, start, end } = statement;
    if (/^(Import|Export|Function|Class)/.test(type) || "directive" in statement) continue;
    const text = source.slice(start, end).replace(/^(let|const)\b/, "var");
    source = `${source.slice(0, start)}try { ${text}${CATCH}${source.slice(end)}`;
  }
  return source;
}
