// A strategy as its form holds it: lists that can be added to, and text as typed.
import { DOLLAR, type Cents } from '../../core/money'
import { fail, type Result } from '../../core/result'
import type { Bet } from '../../games/casino-craps/settle'
import {
  checkStrategy,
  type BetName,
  type Fault,
  type KeptBet,
  type Strategy,
} from '../../games/casino-craps/strategy/chart'

/** One bet. `upTo` and `when` are empty if they are not set. */
export type BetDraft = Record<'bet' | 'units' | 'when' | 'upTo', string>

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
    bets: (meta?.bets ?? []).map(({ bet, units, when = '', upTo = '' }) => ({
      bet,
      units: String(units),
      when,
      upTo: String(upTo),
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
  const kept = bets.map(({ bet, units, when, upTo }) => ({
    bet,
    units: units.trim().toLowerCase() === 'full' ? 'full' : Number(units),
    when: when || undefined,
    upTo: (/^(dont-)?come$/.test(bet) && Number(upTo)) || undefined,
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

/** One stage that keeps these bets up. Come bets that have travelled count as that many Come bets. */
export function fromTable(bets: readonly Bet[], unit: Cents): Strategy {
  const kept = new Map<string, KeptBet>()
  for (const { spot, stake } of bets) {
    const bet = spot.replace(/(come(-odds)?)-\d+$/, '$1') as BetName
    // Rounded up, since a stake is rounded down to whole dollars.
    const units = Math.min(Math.ceil((1000 * stake) / Math.max(unit, DOLLAR)) / 1000, 1000)
    const count = bets.filter((one) => one.spot.replace(/-\d+$/, '') === bet).length
    const upTo = /^(dont-)?come$/.test(bet) ? (Math.min(count, 6) as KeptBet['upTo']) : undefined
    if (!kept.has(bet)) kept.set(bet, { bet, units: Math.max(units, 0.01), ...(upTo && { upTo }) })
  }
  return {
    id: 'My layout',
    initial: 'betting',
    states: [{ name: 'betting', meta: { bets: [...kept.values()] } }],
  }
}
