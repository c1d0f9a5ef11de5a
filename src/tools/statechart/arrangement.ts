import type { Size } from './diagram'

/** Of life size, at which a label is 13 px. Below this a diagram is hard to read. */
const READABLE = 0.78

/** In pixels: what the timeline takes from the stage, beside the diagram or below it, and what the diagram's buttons take. */
const TAKEN = { beside: 240, below: 160, buttons: 54 }

/**
 * The height in pixels that a diagram and its timeline share beside the table. It is what the header
 * and the panel's heading leave, but in a short window it takes their room too, rather than shrink the
 * words.
 */
export function stageHeightIn(windowHeight: number): number {
  return Math.max(windowHeight - 132, Math.min(windowHeight - 16, 624))
}

/** Where the timeline goes, so that all of a diagram shows as large as it can. `after` leaves the diagram the whole window. */
export function placeForTimeline(diagram: Size, stage: Size): 'beside' | 'below' | 'after' {
  const scaleIn = (width: number, height: number): number =>
    Math.min(width / diagram.width, (height - TAKEN.buttons) / diagram.height)
  const beside = scaleIn(stage.width - TAKEN.beside, stage.height)
  const below = scaleIn(stage.width, stage.height - TAKEN.below)
  const enough = Math.min(READABLE, scaleIn(stage.width, stage.height))
  if (Math.max(beside, below) < enough) return 'after'
  return beside >= below ? 'beside' : 'below'
}
