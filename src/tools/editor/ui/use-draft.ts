import { ref, watch, type Ref } from 'vue'
import { useVisit } from '../../../ui/visit'
import { sessionOf } from './session'

function stored(key: string): string | null {
  try {
    return localStorage.getItem(key)
  } catch {
    return null
  }
}

/** The text in a game's editor. Once it is edited it is kept, apart from the game's save. */
export function useDraft(id: string, fallback: string): Ref<string> {
  const { drafts } = useVisit().once(sessionOf)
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
