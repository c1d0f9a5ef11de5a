import type { SnapshotFrom } from 'xstate'
import type { casinoCrapsChart, CasinoEvent } from '../../../machines/casino-craps'
import { resetQuestion, type Control, type Question } from '../../core/controls'
import { DOLLAR, formatMoney, type Cents } from '../../core/money'
import { minimumOn, stakeOn, whyClosed, type Closure } from './layout'
import { SPREADS, spreadStake, spreadUnits, type Spread } from './plans'
import { CHIPS, STARTING_MONEY, tableOf, type CasinoGame } from './rules'
import { worksOnComeOut, type Bet } from './settle'
import { ALL_SPOTS, spotOf, termsOf, type SpotId } from './spots'
import { properUnit } from './terms'

/** The chip that is in hand when the table opens. */
export const FIRST_CHIP: Cents = 5 * DOLLAR

/** The controls whose event never changes. */
export const FIXED: Record<
  'roll' | 'undo' | 'clear' | 'repeat' | 'odds' | 'press' | 'reset',
  Control<CasinoEvent>
> = {
  roll: {
    label: 'Roll',
    event: { type: 'dice.roll' },
    key: 'r',
    whyBlocked: 'No bet is on the table.',
  },
  undo: {
    label: 'Undo',
    event: { type: 'chip.undo' },
    key: 'u',
    whyBlocked: 'The bets have not been changed since the last roll.',
  },
  clear: {
    label: 'Clear',
    event: { type: 'bets.clear' },
    key: 'x',
    whyBlocked: 'The table holds no bet that may come down.',
  },
  repeat: {
    label: 'Repeat',
    event: { type: 'bets.repeat' },
    key: 'a',
    whyBlocked: 'There has been no roll to repeat.',
  },
  odds: {
    label: 'Full odds',
    event: { type: 'odds.full' },
    key: 'm',
    whyBlocked: 'No bet can take more odds.',
  },
  press: {
    label: 'Press',
    event: { type: 'winners.press' },
    key: 'w',
    hint: 'Press the last roll’s winners',
    whyBlocked: 'The last roll left no winner to press.',
  },
  reset: {
    label: 'Reset account',
    event: { type: 'account.reset' },
    whyBlocked: 'A bet is on the table.',
  },
}

const SPOT_KEYS: Partial<Record<SpotId, string>> = {
  pass: 'p',
  'pass-odds': 'o',
  'dont-pass': 'd',
  come: 'c',
  field: 'f',
}

/** Choosing a chip is no move, so it sends nothing. */
export function chipControl(chip: Cents): Control<null> {
  const [label, key] = [formatMoney(chip), String(CHIPS.indexOf(chip) + 1)]
  return { label, role: 'radio', event: null, key, hint: `Choose the ${label} chip` }
}

const CHIP_OPTION = {
  name: 'chip',
  label: 'Chip',
  values: Object.fromEntries(CHIPS.map((chip) => [formatMoney(chip), chip])),
}

/** A spot takes the chip in hand. Closed, it is asked why. */
export function spotControl(spot: SpotId, chip = FIRST_CHIP): Control<CasinoEvent> {
  const { name } = spotOf(spot)
  return {
    label: name,
    event: { type: 'chip.place', spot, chip },
    option: CHIP_OPTION,
    eventWhenOff: { type: 'spot.explain', spot },
    key: SPOT_KEYS[spot],
    hint: `A chip on ${name}`,
  }
}

/** Each bet on the table has one. */
export function takeDownControl(spot: SpotId): Control<CasinoEvent> {
  const { name } = spotOf(spot)
  const whyBlocked = `The ${name} bet has begun, and must stay.`
  return { label: `Take down ${name}`, event: { type: 'bet.remove', spot }, whyBlocked }
}

/** Takes down a dollar, a proper unit, and about half: those of them that leave the minimum. */
export function reduceControls(
  game: CasinoGame,
  { spot, stake }: Bet,
): (Control<CasinoEvent> & { amount: Cents })[] {
  const proper = properUnit(termsOf(spot, game))
  const unit = Math.ceil(FIRST_CHIP / proper) * proper
  const { label, whyBlocked } = takeDownControl(spot)
  return [...new Set([DOLLAR, unit, Math.floor(stake / 2 / unit) * unit])]
    .filter((amount) => amount > 0 && stake - amount >= minimumOn(game, spot))
    .map((amount) => ({
      label: label.replace('down', `${formatMoney(amount).replaceAll(',', '')} off`),
      event: { type: 'bet.reduce', spot, amount },
      whyBlocked,
      amount,
    }))
}

/** A bet that may sit out a come-out roll has one. Its event turns it the other way. */
export function turnControl(bet: Bet): Control<CasinoEvent> | undefined {
  const { name, comeOut } = spotOf(bet.spot)
  const event = { type: 'bet.turn', spot: bet.spot, isOn: !worksOnComeOut(bet) } as const
  return comeOut && { label: `${name} works on the come-out`, role: 'checkbox', event }
}

/** One for each usual size of a spread, named as a player would call it: `$66 inside`. */
export function spreadControls(
  { rules }: CasinoGame,
  spread: Spread,
): (Control<CasinoEvent> & { total: Cents })[] {
  return spreadUnits(rules).map((unit) => {
    const total = SPREADS[spread].reduce((sum: number, box) => sum + spreadStake(box, unit), 0)
    return {
      label: `$${total / DOLLAR} ${spread}`,
      event: { type: 'numbers.place', spread, unit },
      whyBlocked: 'It would take a number over the table limit.',
      total,
    }
  })
}

/** It opens the sheet, which sends the rules that are chosen there. */
export function rulesControl({ rules }: CasinoGame): Control<CasinoEvent> {
  return {
    label: 'Table rules',
    event: { type: 'rules.set', rules },
    whyBlocked: 'A bet is on the table.',
  }
}

/** A Come or Don't Come point is only a printed box until a bet travels to it. */
export function isVacant({ bets }: CasinoGame, spot: SpotId): boolean {
  return spotOf(spot).opens === 'travelled' && !stakeOn(bets, spot)
}

/** Why a spot is closed, as a sentence. */
export function closureText(spot: SpotId, why: Closure): string {
  const { name, backs } = spotOf(spot)
  if (why === 'travelled') return `${name} has its number, and cannot be raised. Add odds instead.`
  if (why === 'needs-come-out') return `${name} bets go down only on the come-out.`
  if (why === 'needs-seven') return `${name} goes down only after a 7, or for a new shooter.`
  if (why === 'needs-new-shooter') return `${name} goes down only for a new shooter.`
  if (why === 'needs-point') return `${name} ${backs ? '' : 'bets '}need a point.`
  return `${name} need a bet on ${spotOf(backs ?? spot).name} first.`
}

/** The buttons first, since the spots are many. */
export function controls(game: CasinoGame): Control<CasinoEvent | null>[] {
  return [
    ...Object.values(FIXED),
    rulesControl(game),
    ...game.bets.flatMap((bet) =>
      [takeDownControl(bet.spot), ...reduceControls(game, bet), turnControl(bet) ?? []].flat(),
    ),
    ...(Object.keys(SPREADS) as Spread[]).flatMap((spread) => spreadControls(game, spread)),
    ...CHIPS.map(chipControl),
    ...ALL_SPOTS.filter(({ id }) => !isVacant(game, id)).map(({ id }) => {
      const why = whyClosed(tableOf(game), id)
      return { ...spotControl(id), whyBlocked: why ? closureText(id, why) : undefined }
    }),
  ]
}

/** Reset account asks first, unless the player is broke and has nothing to lose by it. */
export function questionFor(
  snapshot: SnapshotFrom<typeof casinoCrapsChart>,
  event: CasinoEvent,
): Question | null {
  const asks = event.type === 'account.reset' && !snapshot.matches('broke')
  return asks ? resetQuestion(formatMoney(STARTING_MONEY)) : null
}
