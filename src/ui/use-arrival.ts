import { onMounted, type ShallowRef } from 'vue'
import { openPanels } from './open-panels'

/** How much of a panel must show for it to count as in sight, in pixels. It is a row of advice. */
const GLIMPSE = 80

/** Moves the focus to a panel that the page has scrolled to, away from the button that opened it. */
export function focusPanel(panel: HTMLElement | null): void {
  panel?.setAttribute('tabindex', '-1')
  panel?.focus({ preventScroll: true })
}

/**
 * Scrolls a panel that a press has opened below the screen to halfway up it, and gives it the focus. One
 * that is read beside the table `staysLow`, so that the table stays in sight.
 */
export function useArrival(
  panel: Readonly<ShallowRef<HTMLElement | null>>,
  { staysLow = false } = {},
): void {
  onMounted(() => {
    const top = panel.value?.getBoundingClientRect().top ?? 0
    if (openPanels.isNew && top > innerHeight - GLIMPSE) {
      scrollBy(0, top - innerHeight + (staysLow ? GLIMPSE : innerHeight / 2))
      // A panel loads on demand, and by now the player may be typing a bet that is still in sight.
      if ((document.activeElement?.getBoundingClientRect().top ?? -1) < 0) focusPanel(panel.value)
    }
    openPanels.isNew = false
  })
}
