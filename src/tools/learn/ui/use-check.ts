import { onUnmounted, ref, shallowRef, watch, type Ref } from 'vue'
import type { Kept } from '../../../table/store/records'
import { ADVICE, causeOfFailure } from '../../../ui/load-failure'
import type { Judgement } from '../../editor/judge'
import { verdictOn } from '../../editor/ui/workers'
import type { Lesson } from '../lesson'
import type { CourseProgress } from '../progress'

/** A lesson's Check button. */
export interface Checking {
  /** The verdict on the text as it now stands. An edit clears it. */
  verdict: Readonly<Ref<Judgement | undefined>>
  isChecking: Readonly<Ref<boolean>>
  check(): Promise<void>
}

/** Judges a lesson's text when asked, and records the lesson once it is solved. */
export function useCheck(
  lesson: Lesson,
  text: Ref<string>,
  progress: Kept<CourseProgress>,
): Checking {
  const verdict = shallowRef<Judgement>()
  const isChecking = ref(false)
  let wanted = new AbortController()

  function forget(): void {
    wanted.abort()
    verdict.value = undefined
    isChecking.value = false
  }

  async function check(): Promise<void> {
    forget()
    const { signal } = (wanted = new AbortController())
    isChecking.value = true
    const found = await verdictOn(lesson.game, text.value, lesson.goal, signal).catch(
      async (error: unknown): Promise<Judgement> => ({
        result: 'Cannot tell',
        words: signal.aborted
          ? ''
          : `The chart could not be checked. ${ADVICE[await causeOfFailure(error)]}`,
      }),
    )
    if (signal.aborted) return
    verdict.value = found
    isChecking.value = false
    if (found.result === 'Solved') progress.change({ version: 1, solved: [lesson.key] })
  }

  watch(text, forget, { flush: 'sync' })
  onUnmounted(forget)
  return { verdict, isChecking, check }
}
