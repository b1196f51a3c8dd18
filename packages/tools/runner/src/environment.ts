/** All that a compiler or a solution is told. Ours may hold secrets, or flags that change a result. */
export function cleanEnvironment(home?: string, PATH = process.env.PATH): NodeJS.ProcessEnv {
  return { PATH, LANG: "C.UTF-8", HOME: home, TMPDIR: home };
}
