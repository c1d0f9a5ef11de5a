import { ref, shallowRef, type Ref, type ShallowRef } from 'vue'
import type { Address } from '../../../core/address'
import type { Strategy } from '../../../games/casino-craps/strategy/chart'

/** What the panel was last set to. */
interface Choice {
  strategy: ShallowRef<Strategy | undefined>
  /** In dollars, as typed. */
  unit: Ref<string>
  pace: Ref<number>
  /** The visit to a link that last set the strategy, which does not then set it again. */
  source?: Address
}

/** Get it with `visit.once(choiceOf)`. */
export function choiceOf(): Choice {
  return { strategy: shallowRef(), unit: ref('10'), pace: ref(1200) }
}
