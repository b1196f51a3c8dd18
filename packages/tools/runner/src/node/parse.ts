// What needs a syntax tree. Few files do, so it is loaded only when one does.
import { type AnyNode, type Program, parse } from "acorn";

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

/** The source less the top-level statements that call the solution, or call a function that does. */
export function withoutExamples(source: string, sourceType: "script" | "module"): string {
  const { body } = tree(source, sourceType);
  const callers = ["canCross"];
  const calls = ({ start, end }: AnyNode) =>
    callers.some((name) => source.slice(start, end).includes(`${name}(`));
  for (const statement of body)
    if (statement.type === "FunctionDeclaration" && calls(statement))
      callers.push(statement.id.name);
  for (const { start, end } of body.filter((each) => runs(each) && calls(each)).reverse())
    source = `${source.slice(0, start)};${source.slice(end)}`;
  return source;
}

/** False for a statement that only defines something. */
function runs(node: AnyNode | null | undefined): boolean {
  if (node?.type === "VariableDeclaration") return node.declarations.some(({ init }) => runs(init));
  if (node?.type === "ExpressionStatement") return runs(node.expression);
  return /^(?:Call|Await|For|If|Try|While|Block)/.test(node?.type ?? "");
}
