// A round here is one roll, which no link could set up, so there is no `replayQuery`.
export { parseDiceLink as parseLink } from '../../core/dice-link'
