import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { published } from "../test/workspace.js";
import { sandbox, sh } from "./sandbox.js";

const { repo, project } = await sandbox();

/** A registry on the loopback. It takes anyone's packages, and knows of no other registry. */
async function startRegistry() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const host = `127.0.0.1:${probe.address().port}`;
  await once(probe.close(), "close");

  const folder = project("registry");
  // A release that runs on Node 20. It is not in the lockfile, which every user installs.
  await sh(folder, "npm install verdaccio@6.2.4");
  const config = {
    storage: "storage",
    listen: host,
    packages: { "**": { access: "$all", publish: "$all" } },
  };
  writeFileSync(join(folder, "config.yaml"), JSON.stringify(config));
  const args = ["node_modules/verdaccio/bin/verdaccio", "--config", "config.yaml"];
  const server = spawn(process.execPath, args, { cwd: folder, stdio: "ignore" });
  onTestFinished(() => server.kill());
  await vi.waitFor(() => fetch(`http://${host}/-/ping`), 120_000);

  const npmrc = join(folder, "npmrc");
  writeFileSync(npmrc, `//${host}/:_authToken=anyone\n`);
  const names = () =>
    readdirSync(join(folder, "storage"), { recursive: true }).flatMap(
      (file) => /^(.*frog-jump.*)\/package.json$/.exec(file)?.[1] ?? [],
    );
  return { flag: `--registry http://${host}/`, npmrc, names };
}

test("pnpm release checks, and then publishes the public packages, which install by name", async () => {
  const { flag, npmrc, names } = await startRegistry();
  const release = `pnpm release ${flag} --npmrc-auth-file ${npmrc} --no-git-checks`;
  // CI has run the checks already. Here one test stands for them all, and lint and types only say that they were called.
  await sh(
    repo,
    "git rm -q '*.test.ts' ':!test/version.test.ts' && pnpm install --frozen-lockfile",
  );
  await sh(repo, `npm pkg set --force scripts.lint="echo linted" scripts.typecheck="echo typed"`);
  await sh(repo, "pnpm version 99.0.0 --recursive --include-workspace-root --no-git-checks");
  await expect(sh(repo, release)).rejects.toThrow("the changelog has that version");
  expect(names()).toEqual([]);

  const changelog = join(repo, "CHANGELOG.md");
  writeFileSync(changelog, `${readFileSync(changelog, "utf8")}\n## 99.0.0\n`);
  expect(await sh(repo, release)).toMatch(/linted.*typed/s);
  expect(names().sort()).toEqual(
    [...published.map(({ manifest }) => manifest.name), "frog-jump"].sort(),
  );

  const app = project("app", {
    "use.mts": `import { type Outcome, solve } from "@frog-jump/auto";
      const outcome: Outcome = solve([0, 1, 3]);
      console.log(outcome.crossable && outcome.path.join());`,
  });
  // Only the command has a dependency, which comes from the usual registry.
  const { dependencies } = JSON.parse(readFileSync(join(repo, "package.json"), "utf8"));
  await sh(app, `npm install ${Object.keys(dependencies).join(" ")}`);
  await sh(app, `npm install ${flag} --no-audit @frog-jump/auto frog-jump`);
  expect(await sh(app, "tsc --strict --module nodenext use.mts && node use.mjs")).toBe("0,1,3");
  // A registry's page cannot follow a relative link.
  expect(await sh(app, "cat node_modules/frog-jump/README.md")).toMatch(/^# frog-jump(?!.*\]\()/s);
  expect(await sh(app, "npx frog-jump --version")).toBe("99.0.0");
  expect(await sh(app, "npx frog-jump --format bit 0,1,3")).toBe("1");
});
