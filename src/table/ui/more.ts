export { default as DamagedSave } from './DamagedSave.vue'
export { default as GameSummary } from './GameSummary.vue'
export { default as TablePanels } from './TablePanels.vue'
export { default as ToolContents } from './ToolContents.vue'
