import { readFileSync } from "node:fs";

export const TYPESCRIPT = /\.[cm]?ts$/i;

/** A file's text, without its types if it has any. Every line keeps its number. */
export async function javaScriptOf(file: string): Promise<string> {
  const source = new TextDecoder().decode(readFileSync(file));
  if (!TYPESCRIPT.test(file)) return source;
  const { transform } = await import("sucrase");
  try {
    return transform(source, { transforms: ["typescript"], disableESTransforms: true }).code;
  } catch (error) {
    throw new SyntaxError(`${file}:${Object(error).loc?.line}: ${error}`);
  }
}
