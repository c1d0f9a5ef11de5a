import { ref, shallowRef, type Ref, type ShallowRef } from 'vue'
import type { Address } from '../../../core/address'
import type { StrategyReference } from '../reference'

/** What the panel was last set to. */
interface Choice {
  reference: ShallowRef<StrategyReference | undefined>
  /** In dollars, as typed. */
  unit: Ref<string>
  pace: Ref<number>
  /** The visit to a link that last set the strategy, which does not then set it again. */
  source?: Address
}

/** The strategy panel's settings, which last for the visit. Get them with `visit.once(choiceOf)`. */
export function choiceOf(): Choice {
  return { reference: shallowRef(), unit: ref('10'), pace: ref(1200) }
}
