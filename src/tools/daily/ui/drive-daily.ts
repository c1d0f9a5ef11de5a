import type { DailyRequest } from '../../../../machines/daily'
import { POSITIONS } from '../../../games/cards/deal'
import type { EventOption, Driven } from '../../statechart/ui/moves'
import { address, goTo } from '../../../ui/navigation'
import type { Visit } from '../../../ui/visit'
import { HANDS_A_DAY } from '../record'
import { today } from './dates'
import { dailyOf } from './open-daily'

/** The address of whichever day is today. */
export const TODAY = '#/daily'

/** The address of Practise my mistakes. */
export const MISTAKES = '#/daily?practise=mistakes'

/** The daily machine, as the statechart drives it. The address sends some events, so those go there. */
export function driveDaily(visit: Visit): Driven {
  const actor = visit.once(dailyOf)
  const move = (label: string, event: DailyRequest, hash?: string): EventOption => ({
    label,
    event,
    make: () => (hash ? goTo(hash) : actor.send(event)),
  })
  const moves = (): EventOption[] => [
    ...POSITIONS.map((position) =>
      move(`Replace Card ${position}`, { type: 'card.replace', position }),
    ),
    move('Result', { type: 'round.result' }),
    move('Start', { type: 'round.start' }),
    move('Finish', { type: 'score.show' }),
    ...Array.from({ length: HANDS_A_DAY }, (_, index) =>
      move(`Hand ${index + 1}`, { type: 'hand.revisit', index }),
    ),
    move(
      'Today',
      { type: 'day.open', date: today() },
      address.value.hash === TODAY ? undefined : TODAY,
    ),
    move('Practise my mistakes', { type: 'mistakes.open', misplays: [] }, MISTAKES),
    move('Leave', { type: 'page.leave' }, '#/cards'),
  ]
  return { actor, moves }
}
