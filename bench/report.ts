/** Prints a figure beside its target, and fails the run if it misses. */
export function report(name: string, figure: string, target: string, isMet: boolean): void {
  console.log(`${isMet ? 'ok  ' : 'MISS'} ${name.padEnd(40)} ${figure.padEnd(58)} ${target}`)
  if (!isMet) process.exitCode = 1
}
