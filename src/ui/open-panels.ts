import { reactive } from 'vue'

/**
 * Which panels are open. This outlasts a change of table and Exit, but not the visit. `isNew` is
 * set by a press, and tells the panel that it opens to come into view.
 */
export const openPanels = reactive({ chart: false, history: false, isNew: false })
