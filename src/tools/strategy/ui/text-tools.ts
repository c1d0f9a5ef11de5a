// The editor and the parser are large, and load only when a strategy is opened as text.
export { readStrategyText } from '../text'
export { default as StrategyText } from './StrategyText.vue'
