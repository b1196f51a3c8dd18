import { expect, test } from "vitest";
import { isInside } from "../src/index.js";

test("a path is inside a folder only by whole names", () => {
  const paths = [
    "/class/ann",
    "/class/ann/",
    "/class/ann/a.js",
    "/class/anna",
    "/class/ann/../bob",
    "/class",
  ];
  expect(paths.map((path) => isInside("/class/ann", path))).toEqual([
    true,
    true,
    true,
    false,
    false,
    false,
  ]);
  expect(isInside("/", "/lib64")).toBe(true);
});
