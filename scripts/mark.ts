// Marks any solution, or with no target Statehouse itself. See docs/marking.md.
import { runCommand } from '../marker/command'
import { mark } from '../marker/mark'
import { CHECKOUT } from './checkout-marker'

await runCommand(() => mark(process.argv.slice(2), CHECKOUT))
