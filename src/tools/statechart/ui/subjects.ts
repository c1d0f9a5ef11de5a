import type { AnyActorRef, AnyEventObject } from 'xstate'
import type { TableActor, TableRequest } from '../../../../machines/table'
import { GAMES } from '../../../games'
import type { Extras } from '../../../games/game'
import { savedTables, type AppActor } from '../../../table/open-table'
import { latestStep } from '../../../table/table-context'
import { address, goTo } from '../../../ui/navigation'
import { movesAmong, type Move } from './moves'

/**
 * A running machine other than the game, and what a person might send it. What its own actors
 * report, such as `save.written`, is left out: pressing that would tell it something untrue.
 */
export interface Subject {
  actor: AnyActorRef
  moves(): Move[]
}

/** How many of the latest steps `timeline.choose` offers. */
const STEPS_OFFERED = 12

function tableSubject(table: TableActor, extras: Extras): Subject {
  const move = (label: string, event: TableRequest): Move => ({
    label,
    event,
    make: () => table.send(event),
  })
  function moves(): Move[] {
    const { context } = table.getSnapshot()
    const { snapshot } = latestStep(context)
    const presses = movesAmong(extras.controls(snapshot.context), snapshot, () => {})
    return [
      ...presses.flatMap(({ label, event, role }) =>
        role === 'textbox' ? [] : move(label, { type: 'press', event }),
      ),
      ...context.timeline
        .slice(-STEPS_OFFERED)
        .map((step) => move(`${step.id}. ${step.event.type}`, { type: 'timeline.choose', step })),
      move('Back to live', { type: 'timeline.leave' }),
      move('Restart', { type: 'practice.restart' }),
      move('Show or hide cards', { type: 'secrets.show', isShown: !context.showsSecrets }),
      move('Set the save aside', { type: 'save.discard' }),
      move('Yes', { type: 'question.confirm' }),
      move('No', { type: 'question.cancel' }),
    ]
  }
  return { actor: table, moves }
}

function appSubject(app: AppActor): Subject {
  const move = (label: string, event: AnyEventObject): Move => ({
    label,
    event,
    make: (app as AnyActorRef).send,
  })
  // The address is what sends these, so pressing one goes there.
  const visit = (label: string, event: AnyEventObject, page: string): Move => ({
    label,
    event,
    make: () => goTo(`#/${page}`),
  })
  function moves(): Move[] {
    const unsaved = savedTables(app).some((table) => table.getSnapshot().hasTag('unsaved'))
    return [
      move('Exit', { type: 'app.exit', unsaved }),
      move('Reload', { type: 'app.reload', unsaved }),
      ...['exit.confirm', 'exit.cancel', 'reload.confirm', 'reload.cancel', 'app.reopen'].map(
        (type) => move(type, { type }),
      ),
      ...GAMES.map(({ id, name }) => visit(name, { type: 'table.open', input: { id } }, id)),
      visit('Daily ten', { type: 'daily.open' }, 'daily'),
      visit('Lab', { type: 'lab.open' }, 'lab'),
      visit('Leave practice', { type: 'practice.end' }, address.value.page),
    ]
  }
  return { actor: app, moves }
}

async function labSubject(app: AppActor): Promise<Subject> {
  const [{ openLab }, games] = await Promise.all([
    import('../../lab/ui/open-lab'),
    import('../../lab/games').then(({ loadLabGames }) => loadLabGames()),
  ])
  const { actor, form, start } = openLab(app, games)
  const moves = (): Move[] => [
    { label: 'Run', event: { type: 'run.start', form: form.value }, make: () => start() },
    {
      label: 'Cancel',
      event: { type: 'run.cancel' },
      make: () => actor.send({ type: 'run.cancel' }),
    },
  ]
  return { actor, moves }
}

/** The machines that a table's picker offers beside the game. */
export type SubjectName = 'table' | 'app' | 'lab' | 'daily'

/** Choosing the lab or the daily ten starts it. */
export async function loadSubject(
  name: SubjectName,
  { app, table, extras }: { app: AppActor; table: TableActor; extras: Extras },
): Promise<Subject> {
  if (name === 'lab') return labSubject(app)
  if (name === 'daily') {
    const [{ dailySubject }, { openDaily }] = await Promise.all([
      import('../../daily/ui/subject'),
      import('../../daily/ui/open-daily'),
    ])
    return dailySubject(openDaily(app))
  }
  return name === 'app' ? appSubject(app) : tableSubject(table, extras)
}
