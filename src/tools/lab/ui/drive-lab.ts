import type { Visit } from '../../../ui/visit'
import type { EventOption, Driven } from '../../statechart/ui/moves'
import { loadLabGames } from '../games'
import { openLab } from './open-lab'

/** The lab machine, as the statechart drives it. */
export async function driveLab(visit: Visit): Promise<Driven> {
  const { actor, runnable, start } = openLab(visit, await loadLabGames())
  const moves = (): EventOption[] => [
    { label: 'Run', event: { type: 'run.start', form: runnable.value }, make: () => start() },
    {
      label: 'Cancel',
      event: { type: 'run.cancel' },
      make: () => actor.send({ type: 'run.cancel' }),
    },
  ]
  return { actor, moves }
}
