import type { AppEvent } from '../../machines/app'
import { tablesOf } from '../table/tables'
import type { EventOption, Driven } from '../tools/statechart/ui/moves'
import type { Visit } from '../ui/visit'

/** The app machine, as the statechart drives it. */
export function driveApp(visit: Visit): Driven {
  const { app } = visit
  const move = (label: string, event: AppEvent): EventOption => ({ label, event, make: app.send })
  function moves(): EventOption[] {
    const unsaved = visit.once(tablesOf).unsaved.size > 0
    return [
      move('Exit', { type: 'app.exit', unsaved }),
      move('Exit anyway', { type: 'exit.confirm' }),
      move('Stay', { type: 'exit.cancel' }),
      move('Reopen', { type: 'app.reopen' }),
      move('Reload', { type: 'app.reload', unsaved }),
      move('Reload anyway', { type: 'reload.confirm' }),
      move('Stay', { type: 'reload.cancel' }),
    ]
  }
  return { actor: app, moves }
}
