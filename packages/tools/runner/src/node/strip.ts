// Only TypeScript and modules pay for loading this.
import { type Transform, transform } from "sucrase";

export const COMMON_JS = /\.cts$/i;

/** The source without its types, and as CommonJS if that is asked. Every line keeps its number. */
export function stripTypes(
  source: string,
  file: string,
  asCommonJs = COMMON_JS.test(file),
): string {
  let code: string;
  try {
    const transforms: Transform[] = asCommonJs ? ["typescript", "imports"] : ["typescript"];
    code = transform(source, { transforms, disableESTransforms: true }).code;
  } catch (error) {
    throw new SyntaxError(`${file}:${Object(error).loc?.line}: ${Object(error).message}`);
  }
  // A namespace is dropped whole, which is right only if it holds nothing but types.
  for (const [, name] of source.matchAll(
    /^[ \t]*(?:export +)?(?:namespace|module) +(\w+)[\w.]* *\{/gm,
  )) {
    if (
      new RegExp(`\\b${name}\\.`).test(code) ||
      (source.includes("canCross") && !code.includes("canCross"))
    )
      throw new SyntaxError(`${file}: the code in namespace ${name} must stand outside it`);
  }
  return code;
}
