import { computed, shallowRef, watch, type ComputedRef, type Ref } from 'vue'
import type { Step } from '../../../table/step'
import { explain, type Microstep, type Operation } from '../explanation'
import { lightingOf, type Lighting } from '../lighting'

/** The explanation of the step that is open, the operation that is chosen in it, and the diagram's marks for that. */
export interface Explained {
  /** Undefined while no step is open, and for a game's start, which no event caused. */
  microsteps: ComputedRef<Microstep[] | undefined>
  chosen: Ref<Operation | undefined>
  lighting: ComputedRef<Lighting | undefined>
}

/** Explains a step of the timeline, once it is opened. */
export function useExplanation(opened: Readonly<Ref<Step | null>>): Explained {
  const chosen = shallowRef<Operation>()
  watch(opened, () => (chosen.value = undefined), { flush: 'sync' })
  const microsteps = computed(() => {
    const step = opened.value
    return step?.before && !step.isStart ? explain(step.before, step.event) : undefined
  })
  const lighting = computed(() => {
    const before = opened.value?.before
    return before && microsteps.value && lightingOf(before, microsteps.value, chosen.value)
  })
  return { microsteps, chosen, lighting }
}
