import { ref, watch, type Ref } from 'vue'

/** The drafts of this visit, in case storage is blocked or full. */
const drafts = new Map<string, string>()

function stored(key: string): string | null {
  try {
    return localStorage.getItem(key)
  } catch {
    return null
  }
}

/** The text in a game's editor. Once it is edited it is kept, apart from the game's save. */
export function useDraft(id: string, fallback: string): Ref<string> {
  const key = `statehouse:chart:${id}`
  const text = ref(drafts.get(id) ?? stored(key) ?? fallback)
  watch(
    text,
    (now) => {
      drafts.set(id, now)
      try {
        localStorage.setItem(key, now)
      } catch {
        // It still lasts for this visit.
      }
    },
    { flush: 'sync' },
  )
  return text
}
