import { computed, ref, type Ref } from 'vue'
import { createActor, type ActorRefFromLogic } from 'xstate'
import { labMachine } from '../../../../machines/lab'
import { at } from '../../../core/result'
import type { Visit } from '../../../ui/visit'
import { useSaved } from '../../strategy/ui/use-saved'
import type { ExperimentForm } from '../experiment'
import type { LoadedGame } from '../games'
import { exampleOf } from '../link'
import { withStrategies } from '../own-strategies'
import { simulator } from './workers'

/** The lab's actor and its form. Both last until the tab reloads. */
export interface OpenLab {
  actor: ActorRefFromLogic<typeof labMachine>
  form: Ref<ExperimentForm>
  /** The form as it would run now, holding the strategies that it points to. */
  runnable: Readonly<Ref<ExperimentForm>>
  /** The address that the form was last filled from, or written to. */
  source?: string
  /** Runs the form as it stands. */
  start(): void
  /** Ends a run and its worker, until `resume` starts that run again. */
  suspend(): void
  resume(): void
}

function startLab(visit: Visit, games: readonly LoadedGame[]): OpenLab {
  const actor = createActor(labMachine.provide({ actors: { simulator } })).start()
  visit.list(actor)

  const form = ref(exampleOf(at(games, 0)))
  const { saved } = useSaved(visit)
  const runnable = computed(() => withStrategies(form.value, saved.value))
  let started = form.value
  let isSuspended = false
  const run = (): void => {
    isSuspended = false
    actor.send({ type: 'run.start', form: started })
  }
  return {
    actor,
    form,
    runnable,
    start() {
      started = JSON.parse(JSON.stringify(runnable.value)) as ExperimentForm
      run()
    },
    suspend() {
      isSuspended = actor.getSnapshot().can({ type: 'run.cancel' })
      actor.send({ type: 'run.cancel' })
    },
    resume: () => isSuspended && run(),
  }
}

/** The visit's lab, which is started if need be. */
export function openLab(visit: Visit, games: readonly LoadedGame[]): OpenLab {
  return visit.once(startLab, games)
}
