// Decides what part of a diagram to keep in view, and how far to scroll for it. All is in pixels on the screen.
import type { Rectangle, Coordinates, Size } from './diagram'

/** How far inside the edge of the view something should be, if there is room. */
const MARGIN = 32

/** The smallest box that holds two others. */
export function unionOf(a: Rectangle, b: Rectangle): Rectangle {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)]
  const width = Math.max(a.x + a.width, b.x + b.width) - x
  return { x, y, width, height: Math.max(a.y + a.height, b.y + b.height) - y }
}

/**
 * The current state with a possible event that fits beside it: one that is `preferred`, or else the nearest.
 * If none fits, it is the nearest event alone.
 */
export function boxToShow(
  state: Rectangle,
  events: Rectangle[],
  room: Size,
  preferred: Rectangle[] = [],
): Rectangle {
  const span = (event: Rectangle): number =>
    unionOf(state, event).width + unionOf(state, event).height
  const nearest = [...events].sort((a, b) => span(a) - span(b))
  const fitting = [...preferred, ...nearest]
    .map((event) => unionOf(state, event))
    .find(({ width, height }) => width <= room.width && height <= room.height)
  return fitting ?? nearest[0] ?? state
}

/** How far to scroll, each way, to bring a box to the middle of a view. It is 0 where the box is well inside already. */
export function scrollToShow(box: Rectangle, view: Rectangle): Coordinates {
  const along = (start: 'x' | 'y', length: 'width' | 'height'): number => {
    const before = box[start] - view[start]
    const after = view[length] - box[length] - before
    // Of a box that is too long, the start is shown.
    return Math.min(before, after) >= MARGIN ? 0 : Math.min(before, (before - after) / 2)
  }
  return { x: along('x', 'width'), y: along('y', 'height') }
}
