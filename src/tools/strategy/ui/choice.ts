import { ref, shallowRef, type Ref } from 'vue'
import type { Address } from '../../../core/address'
import type { Strategy } from '../../../games/casino-craps/strategy/chart'
import type { Draft } from '../draft'

/** An edit that has not been saved. `origin` is the strategy that it began from, as JSON. */
interface Edit {
  origin: string
  draft: Ref<Draft>
  /** Set while it is being edited as text. */
  text: Ref<string | undefined>
}

/** What the panel was last set to. It outlasts the panel, and not the visit. */
export const choice = {
  strategy: shallowRef<Strategy>(),
  /** In dollars, as typed. */
  unit: ref('10'),
  pace: ref(1200),
  /** The visit to a link that last set the strategy, which does not then set it again. */
  source: undefined as Address | undefined,
  edit: undefined as Edit | undefined,
}
