import { reactive } from 'vue'

/** The header's own sheet, and the dialogs that it can ask a page for. */
export type Dialog = 'more' | 'help' | 'saves' | 'setup'

/**
 * Which panels are open. This outlasts a change of table and Exit, but not the visit. `isNew` is
 * set by a press, and tells the panel that it opens to come into view.
 */
export const openPanels = reactive({
  chart: false,
  editor: false,
  history: false,
  strategy: false,
  isNew: false,
  dialog: null as Dialog | null,
})

/** Opens a panel, or closes it if it is open. */
export function togglePanel(panel: 'chart' | 'history' | 'strategy'): void {
  openPanels.isNew = openPanels[panel] = !openPanels[panel]
}

/** Closes whichever dialog the header asked for. */
export function closeDialog(): void {
  openPanels.dialog = null
}
