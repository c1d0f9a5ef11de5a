import { onUnmounted, ref, shallowRef, type Ref } from 'vue'
import type { Strategy } from '../../../games/casino-craps/strategy/chart'
import { onOtherTabs, slotFor } from '../../../table/browser-storage'
import { updateRecord, type RecordFault } from '../../../table/record-store'
import { STRATEGIES, withStrategies, type SavedStrategies } from '../saved'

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
  save(strategy: Strategy): void
  remove(id: string): void
}

/** The player's own strategies, as they are in storage. */
export function useSaved(): Saved {
  const saved = shallowRef<Strategy[]>([])
  const trouble = ref('')
  function update(change?: (stored: SavedStrategies) => SavedStrategies): void {
    const result = updateRecord(STRATEGIES, slotFor(STRATEGIES.id), change)
    if (!result.ok) trouble.value = TROUBLES[result.problem]
    else if (result.value.wasDamaged) trouble.value = TROUBLES.damaged
    else if (change) trouble.value = ''
    if (result.ok) saved.value = result.value.record.strategies
  }
  update()
  onUnmounted(onOtherTabs(() => update()))
  return {
    saved,
    trouble,
    save: (strategy) => update((stored) => withStrategies(stored, [strategy])),
    remove: (id) =>
      update((stored) => ({
        ...stored,
        strategies: stored.strategies.filter((one) => one.id !== id),
      })),
  }
}
