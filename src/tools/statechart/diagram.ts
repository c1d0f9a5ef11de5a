import type { Word } from './words'

/** The sizes that the layout and the drawing agree on, in the diagram's units. */
export const METRICS = { text: 13, titleText: 15, line: 19, title: 26, padding: 6 }

/** Narrow, and the same width nearly everywhere, so that a layout made without measuring fits it. */
export const FONT = 'Arial, "Liberation Sans", Helvetica, Roboto, sans-serif'

/** A place in the diagram, measured from its top left corner, whatever state the place is inside. */
export interface Coordinates {
  x: number
  y: number
}

/** A width and a height in the diagram's units, which at life size are pixels. */
export interface Size {
  width: number
  height: number
}

/** A rectangle, by its top left corner. */
export interface Rectangle extends Coordinates, Size {}

/** One line of text. `transition` is an index into the outline's list. */
export interface Line {
  /** Each has its own slot, measured from the line's left end. */
  words: (Word & { x: number; width: number })[]
  width: number
  transition?: number
  /** Whether the line holds the actions of the transition on the line above. */
  isRunOn?: boolean
}

/** Where one state is drawn. `state` is an index into the outline's list. */
export interface StateShape {
  state: number
  /** The box with the state's name and, as in UML, what it invokes and the transitions that stay in it. */
  card: Rectangle
  lines: Line[]
  /** For a parent: the border around its card and its children. */
  frame?: Rectangle
}

/** All the transitions from one state to another, as one arrow of level and upright pieces. */
export interface Arrow {
  points: Coordinates[]
  label: Rectangle
  lines: Line[]
}

/** A machine, ready to draw. It is plain data, so it can be made at build time. */
export interface Diagram extends Size {
  states: StateShape[]
  arrows: Arrow[]
}

/** A machine drawn without its housekeeping, and with it. */
export type Diagrams = Record<'plain' | 'full', Diagram>
