import type { SnapshotFrom } from 'xstate'
import type { casinoCrapsChart, CasinoEvent } from '../../../machines/casino-craps'
import { resetQuestion, type Control, type Question } from '../../core/controls'
import { DOLLAR, formatMoney, type Cents } from '../../core/money'
import { stakeOn, whyClosed, type Closure } from './layout'
import { CHIPS, STARTING_MONEY, type CasinoGame } from './rules'
import { ALL_SPOTS, spotOf, type SpotId } from './spots'

/** The chip that is in hand when the table opens. */
export const FIRST_CHIP: Cents = 5 * DOLLAR

/** The controls whose event never changes. */
export const FIXED: Record<'roll' | 'undo' | 'clear' | 'repeat' | 'reset', Control<CasinoEvent>> = {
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
    whyBlocked: 'No chip on the table has been put down since the last roll.',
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
  const whyBlocked = `The ${name} bet has its point, and must stay.`
  return { label: `Take down ${name}`, event: { type: 'bet.remove', spot }, whyBlocked }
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
  if (why === 'needs-point') return `${name} ${backs ? '' : 'bets '}need a point.`
  return `${name} need a bet on ${spotOf(backs ?? spot).name} first.`
}

/** The buttons first, since the spots are many. */
export function controls(game: CasinoGame): Control<CasinoEvent | null>[] {
  return [
    ...Object.values(FIXED),
    ...game.bets.map(({ spot }) => takeDownControl(spot)),
    ...CHIPS.map(chipControl),
    ...ALL_SPOTS.filter(({ id }) => !isVacant(game, id)).map(({ id }) => {
      const why = whyClosed(game, id)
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
