import { onMounted, type ShallowRef } from 'vue'
import { openPanels } from './open-panels'

/** Scrolls a panel that a press has opened below the screen to halfway up it. */
export function useArrival(panel: Readonly<ShallowRef<Element | null>>): void {
  onMounted(() => {
    const top = panel.value?.getBoundingClientRect().top ?? 0
    if (openPanels.isNew && top > innerHeight - 80) scrollBy(0, top - innerHeight / 2)
    openPanels.isNew = false
  })
}
