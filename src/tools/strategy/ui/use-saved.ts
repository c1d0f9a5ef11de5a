import { computed, type Ref } from 'vue'
import type { Strategy } from '../../../games/casino-craps/strategy/chart'
import type { RecordFault } from '../../../table/store/record-format'
import { recordOf } from '../../../table/store/records'
import { useVisit } from '../../../ui/visit'
import { STRATEGIES } from '../saved'

const TROUBLES: Record<RecordFault, string> = {
  blocked: 'Storage is blocked or full, so strategies cannot be saved. Copy the link to keep one.',
  newer: 'Your strategies are from a newer version, and are left as they are. None can be saved.',
  damaged:
    'Your saved strategies were damaged, and have been set aside. Saves has them for download.',
}

interface Saved {
  saved: Readonly<Ref<Strategy[]>>
  /** What is wrong with storage, in words. */
  trouble: Readonly<Ref<string>>
  /** Adds strategies, and removes the one that they replace. */
  save(strategies: Strategy[], replaced?: Strategy): void
}

/** The player's own strategies. Their record must have been read. */
export function useSaved(): Saved {
  const { value, trouble, change } = recordOf(useVisit(), STRATEGIES)
  return {
    saved: computed(() => value.value.strategies),
    trouble: computed(() => (trouble.value ? TROUBLES[trouble.value] : '')),
    save: (strategies, replaced) => change({ version: 2, strategies, replaced }),
  }
}
