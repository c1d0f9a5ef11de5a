import { FONT } from '../diagram'
import { STROKE, type Label, type Picture } from '../picture'

/** A PNG has this many pixels to each unit of the diagram, unless that would pass what Safari allows a canvas. */
const SHARPNESS = 3
const MOST_PIXELS = 16_000_000

function element(name: string, attributes: object, ...children: (Node | string)[]): Element {
  const made = document.createElementNS('http://www.w3.org/2000/svg', name)
  for (const [key, value] of Object.entries(attributes))
    if (value) made.setAttribute(key, String(value))
  made.append(...children)
  return made
}

/**
 * A picture as an SVG file. It has no style sheet, marker or font file, so that slides and word
 * processors draw it as a browser does.
 */
export function toSvg({ title, width, height, shapes, labels }: Picture): string {
  const paths = shapes.map(({ path, fill = 'none', stroke, dashes }) =>
    element('path', { d: path, fill, stroke, 'stroke-dasharray': dashes?.join(' ') }),
  )
  const texts = labels.map(({ x, y, size, anchor, runs }) =>
    element(
      'text',
      { x, y, 'font-size': size, 'text-anchor': anchor, 'xml:space': 'preserve' },
      ...runs.map(({ text, colour, isBold }) =>
        element('tspan', { fill: colour, 'font-weight': isBold && 'bold' }, text),
      ),
    ),
  )
  const viewBox = `0 0 ${width} ${height}`
  const root = { width, height, viewBox, role: 'img', 'font-family': FONT, 'stroke-width': STROKE }
  return new XMLSerializer().serializeToString(
    element('svg', root, element('title', {}, title), ...paths, ...texts),
  )
}

function write(pen: CanvasRenderingContext2D, { x, y, size, anchor, runs }: Label): void {
  const measured = runs.map((run) => {
    const font = `${run.isBold ? 'bold ' : ''}${size}px ${FONT}`
    pen.font = font
    return { ...run, font, width: pen.measureText(run.text).width }
  })
  let left = x - (anchor === 'middle' ? measured.reduce((sum, run) => sum + run.width, 0) / 2 : 0)
  for (const { text, colour, font, width } of measured) {
    pen.font = font
    pen.fillStyle = colour
    pen.fillText(text, left, y)
    left += width
  }
}

/** Painted shape by shape, since the content security policy lets no image load from a blob. Null if the browser has no room. */
export async function toPng({ width, height, shapes, labels }: Picture): Promise<Blob | null> {
  const scale = Math.min(SHARPNESS, Math.sqrt(MOST_PIXELS / (width * height)))
  const canvas = document.createElement('canvas')
  canvas.width = width * scale
  canvas.height = height * scale
  const pen = canvas.getContext('2d')
  if (!pen) return null
  pen.scale(scale, scale)
  pen.lineWidth = STROKE
  pen.textRendering = 'geometricPrecision'
  for (const { path, fill, stroke, dashes = [] } of shapes) {
    pen.fillStyle = fill ?? 'transparent'
    pen.strokeStyle = stroke ?? 'transparent'
    pen.setLineDash(dashes)
    pen.fill(new Path2D(path))
    pen.stroke(new Path2D(path))
  }
  for (const label of labels) write(pen, label)
  return new Promise((resolve) => canvas.toBlob(resolve))
}
