// The parts of the shell that a first round does not need. They are small, and so load together.
export { default as AppNotices } from './AppNotices.vue'
export { default as MoreSheet } from './MoreSheet.vue'
export { default as OtherPage } from './OtherPage.vue'
export { practicePage } from './practice-page'
export { takeUpSearch } from './take-up-search'
