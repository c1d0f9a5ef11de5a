/** A rectangle, by its top left corner. */
export interface Box {
  x: number
  y: number
  width: number
  height: number
}

/** A place in the diagram. */
export interface Point {
  x: number
  y: number
}

/** An arrow as dagre leaves it: its two boxes, and one point in each row between them. */
export interface Course {
  from: Box
  to: Box
  via: Point[]
}

const CORNER = 14
const PORT_GAP = 14

const middleOf = (box: Box): number => box.y + box.height / 2

/** Where each arrow meets one side of a box: near its next point, in order, and never together. */
function portsOn(box: Box, wanted: number[]): number[] {
  const [left, right] = [box.x + CORNER, box.x + box.width - CORNER]
  const gap = Math.min(PORT_GAP, (right - left) / Math.max(1, wanted.length - 1))
  const order = wanted.toSorted((a, b) => a - b)
  let last = -Infinity
  const ports = order.map((x, index) => {
    last = Math.min(right - gap * (order.length - 1 - index), Math.max(x, left, last + gap))
    return last
  })
  return wanted.map((x) => ports[order.indexOf(x)] ?? x)
}

/**
 * SVG paths that go straight through each row and bend only between rows. Dagre's own lines aim at
 * a box's centre, and so can pass behind its neighbour and seem to start from there.
 */
export function routeAll(courses: readonly Course[], boxes: readonly Box[]): string[] {
  const reachAt = (y: number): number =>
    Math.max(
      0,
      ...boxes.filter((box) => Math.abs(middleOf(box) - y) < 1).map(({ height }) => height / 2),
    )
  const ends = courses.flatMap(({ from, to, via }) => [
    { box: from, next: via[0] ?? to },
    { box: to, next: via.at(-1) ?? from },
  ])

  function portOf(index: number): Point {
    const end = ends[index]
    if (!end) throw new RangeError('No such end')
    const isBelow = ({ next }: typeof end): boolean => next.y > middleOf(end.box)
    const side = ends.filter((other) => other.box === end.box && isBelow(other) === isBelow(end))
    const ports = portsOn(
      end.box,
      side.map(({ next }) => next.x),
    )
    return { x: ports[side.indexOf(end)] ?? 0, y: end.box.y + (isBelow(end) ? end.box.height : 0) }
  }

  return courses.map(({ from, to, via }, index) => {
    if (from === to) return `M${via.map(({ x, y }) => `${x} ${y}`).join('L')}`
    const [start, end] = [portOf(2 * index), portOf(2 * index + 1)]
    const down = Math.sign(end.y - start.y)
    let at = { x: start.x, y: middleOf(from) + down * reachAt(middleOf(from)) }
    let path = `M${start.x} ${start.y}V${at.y}`
    // The last bend ends early, which leaves a straight piece for the arrowhead.
    for (const { x, y, lead } of [
      ...via.map((point) => ({ ...point, lead: 0 })),
      { x: end.x, y: middleOf(to), lead: 8 },
    ]) {
      const top = y - down * (reachAt(y) + lead)
      const bend = (at.y + top) / 2
      path += `C${at.x} ${bend} ${x} ${bend} ${x} ${top}`
      at = { x, y: lead ? end.y : y + down * reachAt(y) }
      path += `V${at.y}`
    }
    return path
  })
}

/** How far an arrow travels sideways. Squaring makes one long detour worse than several short. */
export function strayOf({ from, to, via }: Course): number {
  const stops = [from.x + from.width / 2, ...via.map(({ x }) => x), to.x + to.width / 2]
  return stops.reduce((sum, x, index) => sum + (x - (stops[index - 1] ?? x)) ** 2, 0)
}
