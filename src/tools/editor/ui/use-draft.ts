import { computed, ref, watch, type ComputedRef, type Ref } from 'vue'
import { recordOf } from '../../../table/store/records'
import { useVisit } from '../../../ui/visit'
import { chartDrafts } from '../drafts'
import { LIMITS } from '../limits'
import { sessionOf } from './session'

interface Draft {
  text: Ref<string>
  /** Every other draft of this chart, newest first. */
  others: ComputedRef<string[]>
  /** Why the text is not being kept, if it is not. */
  whyUnsaved: ComputedRef<string>
  /** Shows another text, and keeps this one among the others. */
  open(text: string): void
  remove(text: string): void
  /** Says that this text is about to be played, so that its own link will not replace what is typed next. */
  markPlayed(): void
}

/** The pairs of texts that `open` has put in each other's place. */
const swappedTexts = (): [string, string][] => []

/** The text in an editor, which is kept as it is edited. It opens on a link's `played` chart, if there is one. Its drafts must have been read. */
export function useDraft(id: string, standard: string, played?: string): Draft {
  const visit = useVisit()
  const { value: drafts, trouble, change } = recordOf(visit, chartDrafts(id))
  const { shown } = visit.once(sessionOf)
  const start = played ?? drafts.value.texts[0] ?? standard
  const left = shown.get(id)
  const isAnotherLink = played !== undefined && played !== left?.played
  const now = left && !isAnotherLink ? left : { text: ref(start), kept: ref(start), played }
  shown.set(id, now)
  const { text, kept } = now
  const swapped = visit.once(swappedTexts)

  watch(
    text,
    (edited) => {
      if (edited.length > LIMITS.characters) return
      // Undoing or redoing an `open` is no edit of the draft that it leaves.
      const isSwap = swapped.some((pair) => pair.includes(kept.value) && pair.includes(edited))
      const replaced = isSwap ? undefined : kept.value
      kept.value = edited
      change({ version: 1, texts: [edited], replaced })
    },
    { flush: 'sync' },
  )

  return {
    text,
    others: computed(() =>
      drafts.value.texts.filter((one) => one.trim() && ![text.value, standard].includes(one)),
    ),
    whyUnsaved: computed(() => {
      if (text.value.length > LIMITS.characters) return 'This text is too long to be kept.'
      return trouble.value && trouble.value !== 'damaged'
        ? 'Storage is not taking this draft. Copy it to keep it.'
        : ''
    }),
    open(other) {
      swapped.push([kept.value, other])
      kept.value = other
      text.value = other
    },
    remove: (replaced) => change({ version: 1, texts: [], replaced }),
    markPlayed: () => void (now.played = text.value),
  }
}
