import { layOut } from '../../charts/layout'
import { outlineOf, type Outline } from '../../charts/outline'
import { remembered } from '../../rules/remembered'

/** Narrow, and the same width nearly everywhere, so the diagram fits beside the table. */
export const FONT = 'Arial, "Liberation Sans", Helvetica, Roboto, sans-serif'

/** The same outline every time for one machine, so that its diagram is found again. */
export const outlineFor = remembered(outlineOf)

/** Lays an outline out to this browser's font, once a visit. */
export const diagramOf = remembered((outline: Outline) => {
  // Lines are measured in bold, which is how they look when they are possible.
  const ruler = document.createElement('canvas').getContext('2d')
  return layOut(outline, (text, isTitle) => {
    const size = isTitle ? 15 : 13
    if (!ruler) return text.length * size * 0.62
    ruler.font = `700 ${size}px ${FONT}`
    return ruler.measureText(text).width
  })
})
