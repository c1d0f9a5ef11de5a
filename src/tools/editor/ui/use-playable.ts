import { shallowRef, watch, type Ref } from 'vue'
import { fail, type Result } from '../../../core/result'
import type { Playable } from '../review'
import { playable } from './workers'

const PAUSE_MS = 300

/** A text's chart and analysis, or why it cannot be played. While `isStale`, that is still an earlier text's. */
export interface Following {
  latest: Readonly<Ref<Result<Playable> | undefined>>
  isStale: Readonly<Ref<boolean>>
}

/** Follows the text in an editor, by working it out in a worker whenever typing pauses. */
export function usePlayable(id: string, text: () => string): Following {
  const latest = shallowRef<Result<Playable>>()
  const isStale = shallowRef(true)

  watch(
    text,
    (now, before, onCleanup) => {
      const wanted = new AbortController()
      isStale.value = true
      async function workOut(): Promise<void> {
        const found = await playable(id, now, wanted.signal).catch(() =>
          fail('The chart could not be worked out. Check the connection, and edit it again.'),
        )
        if (wanted.signal.aborted) return
        latest.value = found
        isStale.value = false
      }
      const timer = setTimeout(workOut, before === undefined ? 0 : PAUSE_MS)
      onCleanup(() => (clearTimeout(timer), wanted.abort()))
    },
    { immediate: true },
  )
  return { latest, isStale }
}
