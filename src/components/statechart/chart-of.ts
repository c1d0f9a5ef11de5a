import type { AnyStateMachine } from 'xstate'
import { layOut } from '../../charts/layout'
import { outlineOf } from '../../charts/outline'
import { remembered } from '../../rules/remembered'

/** Narrow, and the same width nearly everywhere, so the diagram fits beside the table. */
export const FONT = 'Arial, "Liberation Sans", Helvetica, Roboto, sans-serif'

/** A machine's outline, and its diagram laid out to this browser's font, once a visit. */
export const chartOf = remembered((machine: AnyStateMachine) => {
  const outline = outlineOf(machine)
  // Lines are measured in bold, which is how they look when they are possible.
  const ruler = document.createElement('canvas').getContext('2d')
  const diagram = layOut(outline, (text, isTitle) => {
    const size = isTitle ? 15 : 13
    if (!ruler) return text.length * size * 0.62
    ruler.font = `700 ${size}px ${FONT}`
    return ruler.measureText(text).width
  })
  return { outline, diagram }
})
