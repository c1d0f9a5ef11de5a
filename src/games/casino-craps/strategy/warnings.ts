import { isSpotId, spotOf } from '../spots'
import { BET_NAMES, spotsNamed, stageOf, type BetName, type KeptBet, type Strategy } from './chart'

/** The bet that must be made before these odds can be, if they are odds. */
function backedBy(name: BetName): string | undefined {
  const [spot] = spotsNamed(name)
  return spot && spotOf(spot).backs?.replace(/(come)-\d+$/, '$1')
}

function whyNever({ bet, when }: KeptBet, all: readonly KeptBet[]): string | undefined {
  const backed = backedBy(bet)
  if (backed && !all.some((one) => one.bet === backed && !whyNever(one, all)))
    return `no stage makes the ${BET_NAMES[backed as BetName]} bet that they back`
  const opens = isSpotId(bet) && spotOf(bet).opens
  const needsComeOut = opens === 'come-out' || opens === 'after-seven' || opens === 'new-shooter'
  return when && needsComeOut
    ? 'it is kept for when a point is on, and its spot is closed then'
    : undefined
}

/** Whether a roll could ever fire an event, in a stage with these bets. */
function canFire(event: string, own: readonly KeptBet[], all: readonly KeptBet[]): boolean {
  const [kind, name = ''] = event.split('.')
  const placeable = (bets: readonly KeptBet[]): KeptBet[] =>
    bets.filter((bet) => !whyNever(bet, all))
  if (kind === 'hits') return placeable(own).length > 0
  if (kind !== 'won' && kind !== 'lost') return true
  return placeable(all).some(({ bet }) =>
    spotsNamed(bet).some((spot) => spotsNamed(name as BetName).includes(spot)),
  )
}

/** An earlier event of the same stage that always fires when this one would, and so is taken first. */
function shadowOf(event: string, events: readonly string[]): string | undefined {
  const [kind = '', figure] = event.split('.')
  return events.slice(0, events.indexOf(event)).find((earlier) => {
    const [earlierKind, earlierFigure] = earlier.split('.')
    return earlierKind === kind && Number(earlierFigure) <= Number(figure)
  })
}

/** The stages that can be reached, and their faults, if `all` are the only bets that are ever made. */
function explore(
  strategy: Strategy,
  all: readonly KeptBet[],
): { reached: Set<string>; warnings: string[] } {
  const reached = new Set([strategy.initial])
  const warnings: string[] = []
  for (const name of reached) {
    const { meta, on = [] } = stageOf(strategy, name)
    for (const bet of meta?.bets ?? []) {
      const why = whyNever(bet, all)
      if (why) warnings.push(`In “${name}”, ${BET_NAMES[bet.bet]} can never be placed: ${why}.`)
    }
    const events = on.map(({ event }) => event)
    for (const { event, target } of on) {
      const shadow = shadowOf(event, events)
      const why = canFire(event, meta?.bets ?? [], all)
        ? shadow && `${shadow} is always taken first`
        : 'it waits for a bet that is never made'
      if (why) warnings.push(`In “${name}”, ${event} can never fire: ${why}.`)
      else reached.add(target)
    }
  }
  return { reached, warnings }
}

/** What in a sound strategy can never happen, as sentences. */
export function warningsFor(strategy: Strategy): string[] {
  // Each stage that is reached brings its bets, and those may open the way to more stages.
  for (let known = new Set<string>(); ;) {
    const all = [...known].flatMap((name) => stageOf(strategy, name).meta?.bets ?? [])
    const { reached, warnings } = explore(strategy, all)
    if (reached.size === known.size) {
      const stranded = strategy.states.filter(({ name }) => !reached.has(name))
      return [...stranded.map(({ name }) => `The stage “${name}” cannot be reached.`), ...warnings]
    }
    known = reached
  }
}
