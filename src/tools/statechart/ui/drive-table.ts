import type { TableRequest } from '../../../../machines/table'
import type { Table } from '../../../table/open-table'
import type { EventOption, Driven } from './moves'

/** How many of the latest steps `timeline.choose` offers. */
const STEPS_OFFERED = 12

/** A table's own machine, as the statechart drives it. */
export function driveTable({ game, actor, machine, timeline, questionAbout }: Table): Driven {
  const move = (label: string, event: TableRequest): EventOption => ({
    label,
    event,
    make: () => machine.send(event),
  })
  const moves = (): EventOption[] => [
    ...game
      .controls(actor.value.getSnapshot().context)
      .flatMap(({ label, event: press }) =>
        press && questionAbout(press) ? move(label, { type: 'question.ask', press }) : [],
      ),
    ...timeline.value
      .slice(-STEPS_OFFERED)
      .map((step) => move(`${step.id}. ${step.event.type}`, { type: 'timeline.choose', step })),
    move('Back to live', { type: 'timeline.leave' }),
    move('Restart', { type: 'practice.restart' }),
    move('Show or hide cards', {
      type: 'secrets.show',
      isShown: !machine.getSnapshot().context.showsSecrets,
    }),
    move('Yes', { type: 'question.confirm' }),
    move('No', { type: 'question.cancel' }),
  ]
  return { actor: machine, moves }
}

/** A table's saving machine, as the statechart drives it. */
export function driveSaving({ saving }: Table): Driven {
  const event = { type: 'save.discard' } as const
  const discard = { label: 'Set the save aside', event, make: () => saving.send(event) }
  return { actor: saving, moves: () => [discard] }
}
