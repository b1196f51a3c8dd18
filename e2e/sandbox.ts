import { exec } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { ROOT } from "../test/workspace.js";

/** As in a user's shell: nothing left over from git, the package manager or the test runner. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(package|lifecycle|command|execpath)|(npm|pnpm)_config_(user_agent|verify)|GIT_|INIT_CWD|NODE_PATH|VITEST)/i.test(
        name,
      ),
  ),
);

// npm need not ask the registry again about what it has, or for an audit.
Object.assign(env, { npm_config_prefer_offline: "true", npm_config_audit: "false" });

/** Resolves to the command's output, or rejects with all that it printed. */
export function sh(cwd, command) {
  return new Promise((resolve, reject) => {
    exec(command, { cwd, env }, (error, stdout) =>
      error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout.trim()),
    );
  });
}

/** A temporary folder with a git repository of the working tree, and a maker of empty projects. */
export async function sandbox() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "frog-jump-")));
  afterAll(() => rmSync(folder, { recursive: true }), 600_000);

  const repo = join(folder, "repo");
  const files = await sh(ROOT, "git ls-files --cached --others --exclude-standard");
  for (const file of files.split("\n").filter((file) => existsSync(join(ROOT, file)))) {
    cpSync(join(ROOT, file), join(repo, file));
  }
  // What has been built is not built again. It is kept under the hashes of its source, so none of it can be out of date.
  for (const built of [".turbo/cache", "packages/auto/build", "packages/bitset-dp/build"])
    if (existsSync(join(ROOT, built)))
      cpSync(join(ROOT, built), join(repo, built), { recursive: true });
  await sh(
    repo,
    "git init -q && git add -A && git -c user.name=test -c user.email= commit -qm copy",
  );

  const project = (name, contents = {}) => {
    const path = join(folder, name);
    mkdirSync(path);
    for (const [file, text] of Object.entries({ "package.json": "{}", ...contents })) {
      writeFileSync(join(path, file), text);
    }
    return path;
  };
  return { repo, project };
}
