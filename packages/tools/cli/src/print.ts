/** Writes a line, and waits if the reader is behind. Resolves to false once the reader has gone. */
export async function print(line: string): Promise<boolean> {
  const { stdout } = process;
  // Lines that come together share one write.
  if (!stdout.isTTY && !stdout.writableCorked) {
    stdout.cork();
    process.nextTick(() => stdout.uncork());
  }
  return new Promise((resolve) => {
    if (stdout.write(`${line}\n`, (error) => resolve(!error)) && !stdout.errored) resolve(true);
  });
}
