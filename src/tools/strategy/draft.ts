// A strategy as its form holds it: lists that can be added to, and text as typed.
import type { Result } from '../../core/result'
import { checkStrategy, type Fault, type Strategy } from '../../games/casino-craps/strategy/chart'

/** One bet. `when`, `upTo` and `comeOut` are empty if they are not set. */
export type BetDraft = Record<'bet' | 'units' | 'when' | 'upTo' | 'comeOut', string>

/** One transition. `detail` is the bet or the figure that its kind of event takes, and `to` a stage's key. */
export type WayDraft = Record<'kind' | 'detail' | 'to', string>

/** One stage. Its `key` stays the same while it is renamed. */
export interface StageDraft {
  key: string
  name: string
  description?: string
  isFinal: boolean
  win: string
  bets: BetDraft[]
  ways: WayDraft[]
}

/** The first stage is where it starts. */
export interface Draft {
  id: string
  description: string
  stages: StageDraft[]
}

/** The kinds of event, by their words. Those that end in a dot take a detail. */
export const KINDS = {
  'point.set': 'The point is set',
  'point.made': 'The point is made',
  'seven.out': 'A seven-out',
  'won.': 'A bet wins',
  'lost.': 'A bet loses',
  'hits.': 'Hits reach',
  'profit.': 'Profit reaches',
  'loss.': 'Loss reaches',
}

/** Opens a strategy in the form. */
export function draftOf({ id, description = '', initial, states }: Strategy): Draft {
  const inOrder = states.toSorted((a, b) => Number(b.name === initial) - Number(a.name === initial))
  const stages = inOrder.map(({ name, description, type, meta, on = [] }) => ({
    key: name,
    name,
    description,
    isFinal: type === 'final',
    win: meta?.win ?? 'collect',
    bets: (meta?.bets ?? []).map(({ bet, units, when = '', upTo = '', comeOut = '' }) => ({
      bet,
      units: String(units),
      when,
      upTo: String(upTo),
      comeOut,
    })),
    ways: on.map(({ event, target: to }) => {
      const kind = Object.keys(KINDS).find((one) => event.startsWith(one)) ?? event
      return { kind, detail: event.slice(kind.length), to }
    }),
  }))
  return { id, description, stages }
}

const eventOf = ({ kind, detail }: WayDraft): string =>
  kind.endsWith('.') ? kind + detail.replace(/[$,\s]/g, '') : kind

function stageFrom(
  { name, description, isFinal, win, bets, ways }: StageDraft,
  all: readonly StageDraft[],
): object {
  if (isFinal) return { name: name.trim(), description, type: 'final' }
  const kept = bets.map(({ bet, units, when, upTo, comeOut }) => ({
    bet,
    units: units.trim().toLowerCase() === 'full' ? 'full' : Number(units),
    when: when || undefined,
    upTo: (/^(dont-)?come$/.test(bet) && Number(upTo)) || undefined,
    comeOut: comeOut || undefined,
  }))
  const on = ways.map((way) => ({
    event: eventOf(way),
    target: all.find(({ key }) => key === way.to)?.name.trim() ?? way.to,
  }))
  return {
    name: name.trim(),
    description,
    meta: { bets: kept, win: win === 'collect' ? undefined : win },
    on: on.length ? on : undefined,
  }
}

/** Checks the form. */
export function strategyOf({ id, description, stages }: Draft): Result<Strategy, Fault> {
  const data = {
    id: id.trim(),
    description: description.trim() || undefined,
    initial: stages[0]?.name.trim(),
    states: stages.map((stage) => stageFrom(stage, stages)),
  }
  // Through JSON, so that what is not set is left out.
  return checkStrategy(JSON.parse(JSON.stringify(data)))
}

/** A fault, by the form's words for its place. */
export function formFaultText({ path, cause }: Fault): string {
  const [field, stage, part, detail, index] = path
  if (field === 'initial') return `The first stage ${cause}.`
  if (field !== 'states' || stage === undefined)
    return `The ${field === 'id' ? 'name' : (field ?? 'strategy')} ${cause}.`
  if (part === 'on' && cause.startsWith('is not an event'))
    return `In “${stage}”, the figure in “${detail}” must be a whole number, from 1 to 999,999,999.`
  if (part === 'on') return `In “${stage}”, “${detail ?? 'the list'}” ${cause}.`
  if (part !== 'meta') return `The stage “${stage}” ${cause}.`
  const place =
    index === undefined
      ? 'the list of bets'
      : `bet ${Number(index) + 1}${path[5] === 'units' ? '’s units' : ''}`
  return `In “${stage}”, ${place} ${cause}.`
}
