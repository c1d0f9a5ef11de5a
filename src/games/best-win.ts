import { formatGain } from '../core/money'
import type { Round } from '../core/round'

/** The most that any of these rounds gained, in words. */
export function bestWin(rounds: readonly Round[]): string {
  const most = Math.max(...rounds.map(({ net }) => net))
  return most > 0 ? formatGain(most) : 'none'
}
