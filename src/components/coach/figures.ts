/** `83.40%`. */
export function percent(share: number): string {
  return `${(100 * share).toFixed(2)}%`
}
