import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { buildSync } from "esbuild";
import { beforeAll, expect, test } from "vitest";
import { ourStrategies, ROOT } from "../test/workspace.js";
import { sandbox, sh } from "./sandbox.js";

const { repo, project } = await sandbox();
beforeAll(() => sh(repo, "pnpm install --frozen-lockfile"));

const names = ourStrategies.map(({ name }) => name);
const install = async (name, app, more = "") => {
  await sh(repo, `pnpm --filter @frog-jump/${name} pack --out ${join(app, "it.tgz")}`);
  await sh(app, `npm install ./it.tgz ${more}`);
  expect(readdirSync(join(app, "node_modules/@frog-jump"))).toEqual([name]);
  expect(await sh(app, `cat node_modules/@frog-jump/${name}/package.json`)).not.toContain("src/");
  await sh(app, "publint --strict it.tgz && attw --profile esm-only it.tgz");
};
const importing = (name) =>
  `import { canCross } from "@frog-jump/${name}"; console.log(canCross([0, 1, 3]));`;

test("the workspace builds with a pnpm whose install script never ran, as under npm 12", async () => {
  const app = project("bare-pnpm");
  await sh(app, "npm install --ignore-scripts pnpm@12");
  const path = `PATH="${join(app, "node_modules/.bin")}:$PATH"`;
  const build = "TURBO_FORCE=1 pnpm bench --list --solver bfs";
  expect(await sh(repo, `${path} ${build}`)).toContain("map-of-sets");
});

test.each(names)("the tarball of %s works alone", async (name) => {
  const typed = `import { type Outcome, type Solver, FrogJumpError, solver } from "@frog-jump/${name}";
    export const outcome: Outcome = (solver satisfies Solver).solve([0, 1]);
    export const code = (error: unknown) => error instanceof FrogJumpError && error.code;
    // @ts-expect-error: this would pass if the types had been lost
    solver.solve(7);`;
  const app = project(name, {
    "import.mjs": importing(name),
    "require.cjs": `console.log(Object.keys(require("@frog-jump/${name}")).join());`,
    "typed.mts": typed,
    "typed.cts": typed,
  });
  await install(name, app);
  expect(await sh(app, "node import.mjs")).toBe("true");
  expect(await sh(app, "node require.cjs")).toBe("FrogJumpError,canCross,solve,solver");
  await sh(app, "tsc --strict --noEmit --module nodenext typed.mts typed.cts");
  if (name === "bitset-dp") {
    const program = `import { solver } from "@frog-jump/bitset-dp/portable"; console.log(solver.name);`;
    writeFileSync(join(app, "use.mts"), program);
    expect(await sh(app, "tsc --strict --module nodenext use.mts && node use.mjs")).toBe(
      "bitset-dp/portable",
    );
  }
  const files = (await sh(app, "tar -tzf it.tgz")).split("\n");
  const allowed =
    /^package\/(package\.json|README\.md|LICENSE|dist\/(index|portable)\.(js|d\.ts))$/;
  expect(files.filter((file) => !allowed.test(file))).toEqual([]);
  expect(files).toEqual(expect.arrayContaining(["package/README.md", "package/LICENSE"]));

  // For the browser, esbuild refuses Node's modules; and a new context has none of its globals.
  const bundle = buildSync({
    entryPoints: [join(app, "import.mjs")],
    bundle: true,
    platform: "browser",
    write: false,
  });
  const logged = [];
  runInNewContext(bundle.outputFiles[0].text, { console: { log: (value) => logged.push(value) } });
  expect(logged).toEqual([true]);
});

test.each([
  ["routes", "{ countRoutes }", "countRoutes([0, 1, 2, 3, 4]) satisfies bigint", "3n"],
  ["rivers", "{ families }", "families[0]!.generate(10, 1).length", "10"],
])("%s works alone", async (entry, imports, value, printed) => {
  const app = project(`alone-${entry}`, {
    "use.mts": `import ${imports} from "@frog-jump/${entry}"; console.log(${value});`,
  });
  await install(entry, app);
  expect(await sh(app, "tsc --strict --module nodenext use.mts && node use.mjs")).toBe(printed);
});

test("an outside project runs the suite", async () => {
  const app = project("suite", {
    "it.test.mjs": `import { conformance } from "@frog-jump/conformance";
      import { solver } from "${join(ROOT, "packages/bfs/dist/index.js")}";
      conformance(solver);`,
  });
  await install("conformance", app, "vitest@4");
  // These use each of its dependencies, and each package that was copied into it.
  const some = '-t "family|shifting|fragile rivers,|DUPLICATE"';
  expect(await sh(app, `npx vitest run --no-color ${some}`)).toMatch(/Tests +\d\d+ passed/);
});

test("a strategy installs from a git URL with pnpm", async () => {
  const app = project("from-git", { "import.mjs": importing("bitset-dp") });
  const url = `git+file://${repo}`;
  await sh(
    app,
    `pnpm add "--allow-build=@frog-jump/bitset-dp@${url}" "${url}#path:/packages/bitset-dp"`,
  );
  expect(await sh(app, "node import.mjs")).toBe("true");
});

test.each(["git", "tarball"])(
  "npm installs the command from the repository's %s",
  async (source) => {
    const app = project(`command-${source}`, {
      "stones.txt": "0 1 3",
      "no.ts": "const canCross = (_: number[]) => false;",
      "no.py": "def canCross(s): return False",
    });
    if (source === "tarball") await sh(repo, `pnpm pack --out ${join(app, "it.tgz")}`);
    await sh(
      app,
      `npm install ${source === "git" ? `--allow-git=root git+file://${repo}` : "./it.tgz"}`,
    );
    expect(await sh(app, "node_modules/.bin/frog-jump --format bit --input stones.txt")).toBe("1");
    expect(
      await sh(
        app,
        "npx frog-jump generate ramp --size 10 | npx frog-jump --solver auto --explain --plot a.svg",
      ),
    ).toContain("1 route");
    expect(await sh(app, "cat node_modules/frog-jump/dist/NOTICES.txt")).toMatch(
      /^commander \d.*Permission is hereby granted/ms,
    );
    for (const file of ["no.ts", "no.py"])
      await expect(sh(app, `npx frog-jump judge ${file}`)).rejects.toThrow("River: [0,1]");
  },
);
