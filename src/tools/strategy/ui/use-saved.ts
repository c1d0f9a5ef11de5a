import { computed, type Ref } from 'vue'
import type { Strategy } from '../../../games/casino-craps/strategy/chart'
import type { RecordFault } from '../../../table/store/record-format'
import { recordOf } from '../../../table/store/records'
import { useVisit, type Visit } from '../../../ui/visit'
import { byKey, STRATEGIES, type StrategiesByKey } from '../saved'

const TROUBLES: Record<RecordFault, string> = {
  blocked:
    'Storage is blocked, full or slow, so strategies cannot be saved. Copy the link to keep one.',
  newer: 'Your strategies are from a newer version, and are left as they are. None can be saved.',
  damaged:
    'Your saved strategies were damaged, and have been set aside. Saves has them for download.',
}

interface Saved {
  saved: Readonly<Ref<StrategiesByKey>>
  /** What is wrong with storage, in words. */
  trouble: Readonly<Ref<string>>
  /** Adds strategies, and removes the one that they replace. */
  save(strategies: Strategy[], replaced?: Strategy): void
}

/** The player's own strategies. Their record must have been read. */
export function useSaved(visit: Visit = useVisit()): Saved {
  const { value, trouble, change } = recordOf(visit, STRATEGIES)
  return {
    saved: computed(() => byKey(value.value)),
    trouble: computed(() => (trouble.value ? TROUBLES[trouble.value] : '')),
    save: (strategies, replaced) => change({ ...STRATEGIES.empty, strategies, replaced }),
  }
}
