import { onMounted, type ShallowRef } from 'vue'
import { openPanels } from './open-panels'

/** How much of a panel must show for it to count as in sight, in pixels. It is a row of advice. */
const GLIMPSE = 80

/**
 * Scrolls a panel that a press has opened below the screen to halfway up it. One that is read beside
 * the table `staysLow`, so that the table stays in sight.
 */
export function useArrival(
  panel: Readonly<ShallowRef<Element | null>>,
  { staysLow = false } = {},
): void {
  onMounted(() => {
    const top = panel.value?.getBoundingClientRect().top ?? 0
    if (openPanels.isNew && top > innerHeight - GLIMPSE)
      scrollBy(0, top - innerHeight + (staysLow ? GLIMPSE : innerHeight / 2))
    openPanels.isNew = false
  })
}
