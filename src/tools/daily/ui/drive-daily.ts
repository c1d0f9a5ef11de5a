import type { DailyRequest } from '../../../../machines/daily'
import { POSITIONS } from '../../../games/cards/deal'
import type { Move, Driven } from '../../statechart/ui/moves'
import { goTo } from '../../../ui/navigation'
import type { Visit } from '../../../ui/visit'
import { today } from './dates'
import { dailyOf } from './open-daily'

/** The address of Practise my mistakes. */
export const MISTAKES = '#/daily?practise=mistakes'

/** The daily machine, as the statechart drives it. The address sends some events, so those go there. */
export function driveDaily(visit: Visit): Driven {
  const actor = visit.once(dailyOf)
  const move = (label: string, event: DailyRequest, hash?: string): Move => ({
    label,
    event,
    make: () => (hash ? goTo(hash) : actor.send(event)),
  })
  const moves = (): Move[] => [
    ...POSITIONS.map((position) =>
      move(`Replace Card ${position}`, { type: 'card.replace', position }),
    ),
    move('Result', { type: 'round.result' }),
    move('Start', { type: 'round.start' }),
    move('Finish', { type: 'score.show' }),
    move('Today', { type: 'day.open', date: today() }, '#/daily'),
    move('Practise my mistakes', { type: 'mistakes.open', misplays: [] }, MISTAKES),
    move('Leave', { type: 'page.leave' }, '#/cards'),
  ]
  return { actor, moves }
}
