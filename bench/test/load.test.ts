import { expect, test, vi } from "vitest";
import { Load } from "../src/measure/load.js";

const { cpus } = vi.hoisted(() => ({ cpus: vi.fn() }));
vi.mock("node:os", () => ({ cpus }));

test("the load is the share of the processors in use while it listened, and not in between", async () => {
  for (const [user, idle] of [
    [100, 100],
    [130, 110],
    [900, 110],
    [900, 150],
  ])
    cpus.mockReturnValueOnce([{ times: { user, idle } }]);
  const load = new Load();
  expect(load.share).toBe(0);
  await load.listen();
  await load.listen();
  expect(load.share).toBe(30 / 80);
});
