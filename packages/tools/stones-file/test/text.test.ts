import { expect, test } from "vitest";
import { read } from "./read.js";
import cases from "./text.json";

test.each(cases)("$why", async ({ text, bytes, rivers, stated, refuse }) => {
  const reading = read([text ?? Buffer.from(bytes, "hex")]);
  if (refuse) return expect(reading).rejects.toThrow(refuse);
  const found = (await reading).rivers;
  expect(found.map(({ stones }) => stones)).toEqual(rivers);
  if (stated) expect(found.map((river) => river.stated?.crossable ?? null)).toEqual(stated);
});
