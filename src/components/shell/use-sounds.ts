import { watch } from 'vue'
import { preferences } from '../../browser/preferences'
import type { TableHost } from '../../browser/table-host'

/** Sounds each press at a table, and its result, if the player has turned sound on. */
export function useSounds({ timeline, ledger }: TableHost): void {
  watch([timeline, ledger], ([steps, now], [, before]) => {
    const step = steps.at(-1)
    if (!preferences.sound || !step?.transitions.length || step.event.type === 'bet.edit') return
    const net = now.totals.net - before.totals.net
    const result = net > 0 ? 'win' : 'lose'
    import('../../browser/sounds')
      .then(({ playSound }) => playSound(net ? result : 'move'))
      .catch((error: unknown) => console.warn('Sound is unavailable.', error))
  })
}
