import type { Coordinates } from './diagram'
import type { Outline, StateOutline } from './outline'

/** SVG path data for a line through the points, with its corners rounded. */
export function pathThrough(points: Coordinates[]): string {
  const towards = (from: Coordinates, to: Coordinates): string => {
    const share = Math.min(0.5, 6 / (Math.hypot(to.x - from.x, to.y - from.y) || 1))
    return `${from.x + share * (to.x - from.x)} ${from.y + share * (to.y - from.y)}`
  }
  const pieces = points.map((point, index) => {
    const [before, after, here] = [points[index - 1], points[index + 1], `${point.x} ${point.y}`]
    if (!before || !after) return `${before ? 'L' : 'M'}${here}`
    return `L${towards(point, before)}Q${here} ${towards(point, after)}`
  })
  return pieces.join('')
}

/** How round a state's corners are. Those that a machine cannot rest in are rounder. */
export function radiusOf({ isTransient, type }: StateOutline): number {
  return isTransient || type === 'history' ? 13 : 8
}

/** Whether a state is one of the regions of a parallel state, whose frames are dashed. */
export function isRegion({ states }: Outline, { parent }: StateOutline): boolean {
  return states.some(({ path, type }) => path === parent && type === 'parallel')
}
