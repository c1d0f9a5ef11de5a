import { onMounted, type ShallowRef } from 'vue'
import { openPanels } from './open-panels'

/** How much of a panel must show for it to count as in sight, in pixels. It is a row of advice. */
const PEEP = 80

/**
 * Scrolls a panel that a press has opened below the screen to halfway up it. One that is read beside
 * the table only `peeps` in, so that the table stays in sight.
 */
export function useArrival(
  panel: Readonly<ShallowRef<Element | null>>,
  { peeps = false } = {},
): void {
  onMounted(() => {
    const top = panel.value?.getBoundingClientRect().top ?? 0
    if (openPanels.isNew && top > innerHeight - PEEP)
      scrollBy(0, top - innerHeight + (peeps ? PEEP : innerHeight / 2))
    openPanels.isNew = false
  })
}
