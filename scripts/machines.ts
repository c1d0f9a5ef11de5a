import { readdirSync } from 'node:fs'
import type { AnyStateMachine } from 'xstate'

/** What one file in machines/ exports. Only a game has both. */
export interface MachineFile {
  id: string
  /** As it is written, nested. */
  chart: AnyStateMachine
  /** The flat machine derived from a game's chart; for any other, the chart again. */
  machine: AnyStateMachine
}

/** Finds every machine by its file, so that a new one needs no listing. */
export function loadMachines(): Promise<MachineFile[]> {
  const files = readdirSync('machines').filter((name) => !name.includes('.test.'))
  return Promise.all(
    files.map(async (file) => {
      const exported = Object.entries(
        (await import(`../machines/${file.slice(0, -3)}.ts`)) as object,
      )
      const named = (ending: string): AnyStateMachine | undefined =>
        exported.find(([name]) => name.endsWith(ending))?.[1]
      const chart = named('Chart') ?? named('Machine')
      if (!chart) throw new Error(`machines/${file} exports nothing named …Chart or …Machine`)
      return { id: chart.id, chart, machine: named('Machine') ?? chart }
    }),
  )
}
