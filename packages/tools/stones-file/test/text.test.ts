import { expect, test } from "vitest";
import { ReadError } from "../src/error.js";
import faults from "./faults.json";
import { read } from "./read.js";
import cases from "./text.json";

// `or` allows a refusal instead; or that, or any reading whose note gives `line` as passed over.
test.each([...cases, ...faults])("$why", async ({ text, bytes, rivers, stated, or, line }) => {
  const result = await read([text ?? Buffer.from(bytes, "hex")]).catch((error) => error);
  if (or && result instanceof ReadError) return;
  if (or === "note" && result.notes.join().match(line ? `passed over: line ${line}` : "rivers"))
    return;
  expect(result.rivers.map(({ stones }) => stones)).toEqual(rivers);
  if (stated) expect(result.rivers.map((river) => river.stated?.crossable ?? null)).toEqual(stated);
});
