// Apart from its one importer, so that only TypeScript pays for loading sucrase.
import { transform } from "sucrase";

export function stripTypes(source: string, file: string): string {
  try {
    return transform(source, { transforms: ["typescript"], disableESTransforms: true }).code;
  } catch (error) {
    throw new SyntaxError(`${file}:${Object(error).loc?.line}: ${error}`);
  }
}
