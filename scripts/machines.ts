import { readdirSync } from 'node:fs'
import { StateMachine, type AnyStateMachine } from 'xstate'

/** Finds every machine by its file, so that a new one needs no listing. */
export function loadMachines(): Promise<AnyStateMachine[]> {
  const files = readdirSync('machines').filter((name) => !/^index\.|\.test\./.test(name))
  return Promise.all(
    files.map(async (file) => {
      const exported = (await import(`../machines/${file.slice(0, -3)}.ts`)) as object
      const machine = Object.values(exported).find((one) => one instanceof StateMachine)
      if (!machine) throw new Error(`machines/${file} exports no machine`)
      return machine
    }),
  )
}
