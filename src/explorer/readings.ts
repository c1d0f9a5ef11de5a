import { isOwnValue } from '../core/own-fields'
import type { DetailsRead, Explorable, Facts } from './explorable'
import type { Reader } from './watch'

type Bounds = DetailsRead[string]

/** A count that takes more values than this is taken to have no end. */
const MOST_VALUES = 40

/** The range that holds both of two. A side that either leaves open stays open. */
function spanning(one: Bounds, other: Bounds): Bounds {
  const side = (pick: typeof Math.min, a?: number, b?: number): number | undefined =>
    a === undefined || b === undefined ? undefined : pick(a, b)
  return {
    least: side(Math.min, one.least, other.least),
    most: side(Math.max, one.most, other.most),
  }
}

/** Keeps track of what a search's charts read beyond the game's facts, and of whether that can all be explored. */
export class Readings {
  /** The details that situations must be told apart by. */
  readonly read: DetailsRead = {}
  /** The first reason that was found for not trusting the search. */
  doubt?: string
  /** The context before the move that is being made. */
  before: object = {}
  /** Whether `read` has changed since the search began, so that it must begin again. */
  hasChanged = false
  private values = new Map<string, Set<unknown>>()
  private readonly endless = new Set<string>()

  /** The game says which detail each read needs. */
  constructor(private readonly game: Explorable) {}

  /** The search is beginning again. */
  restart(): void {
    this.hasChanged = false
    this.values = new Map()
  }

  /** Notes a reason for not trusting the search, as a sentence. */
  distrust(why: string): void {
    this.doubt ??= why
  }

  /** Notes that a guard or an assignment has read a path. `bounds` are those of its chart's inline code. */
  hear(path: string[], context: object, reader: Reader, bounds: DetailsRead): void {
    const { game, read, before } = this
    const [field = ''] = path
    // What goes into a field of the chart's own matters only if something reads that field.
    if (reader.writes && !game.fields.includes(reader.writes) && !read[reader.writes]) return
    const isOwn = !game.fields.includes(field)
    const isTrusted = reader.name !== undefined && game.isTrusted(reader.name, field)
    const name = isOwn ? field : game.detailFor({ path, context, before, isTrusted })
    if (name === undefined || this.endless.has(name)) return
    const { of, counts } = game.details[name] ?? {}
    if (isOwn ? !isOwnValue(Reflect.get(context, field)) : !of)
      return this.distrust(
        `A rule reads ${isOwn ? `“${name}”` : name}, which can be too many things to work through.`,
      )

    // Nothing is known of how a named guard uses a count, so all of its values are told apart.
    const { least, most } = (reader.name === undefined && bounds[counts?.path ?? name]) || {}
    const needed = {
      least,
      most: most === undefined ? most : Math.max(most, counts?.atLeast ?? most),
    }
    const had = read[name]
    const wider = had ? spanning(had, needed) : needed
    if (had && had.least === wider.least && had.most === wider.most) return
    read[name] = wider
    this.hasChanged = true
  }

  /** Counts the values that each detail takes in a new situation, and lets go of any that has too many. */
  count(facts: Facts): void {
    for (const name of Object.keys(this.read)) {
      const values = this.values.get(name) ?? new Set()
      this.values.set(name, values.add(facts[name]))
      if (values.size <= MOST_VALUES) continue
      const path = this.game.details[name]?.counts?.path ?? name
      this.distrust(`A rule reads “${path}”, which takes more than ${MOST_VALUES} values.`)
      this.endless.add(name)
      Reflect.deleteProperty(this.read, name)
      this.hasChanged = true
    }
  }
}
