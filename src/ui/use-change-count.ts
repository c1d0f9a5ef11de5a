import { ref, watch, type Ref } from 'vue'

/** Counts a value's changes. As a `key`, it replays motion or speech when a value repeats. */
export function useChangeCount(source: () => unknown): Ref<number> {
  const count = ref(0)
  watch(source, () => (count.value += 1))
  return count
}
