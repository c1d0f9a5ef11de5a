import { useSelector } from '@xstate/vue'
import { watch } from 'vue'
import type { TableActor } from '../../../machines/table'
import { preferences } from '../../ui/preferences'
import { latestStep } from '../table-context'

/** Sounds each press at a table, and its result, if the player has turned sound on. */
export function useSounds(table: TableActor): void {
  const step = useSelector(table, ({ context }) => latestStep(context))
  const winnings = useSelector(table, ({ context }) => context.ledger.totals.net)
  watch([step, winnings], ([{ type }, now], [, before]) => {
    if (!preferences.sound || type === 'game.started' || type === 'game.typed') return
    const result = now > before ? 'win' : 'lose'
    import('./sounds')
      .then(({ playSound }) => playSound(now === before ? 'move' : result))
      .catch((error: unknown) => console.warn('Sound is unavailable.', error))
  })
}
