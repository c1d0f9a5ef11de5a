// Checked by the compiler: a chart that adds a field to its context keeps its game's save schema.
import { expectTypeOf } from 'vitest'
import { setup, type ContextFrom, type EmittedFrom } from 'xstate'
import type { crapsChart } from '../../machines/craps'
import type * as saveSchema from './craps/save-schema'
import type { defineGame } from './game'

const withLives = setup({
  types: {
    context: {} as ContextFrom<typeof crapsChart> & { lives: number },
    emitted: {} as EmittedFrom<typeof crapsChart>,
  },
})
type Parts = Parameters<typeof defineGame<ReturnType<typeof withLives.createMachine>>>[0]

expectTypeOf(withLives.createMachine).returns.toExtend<Parts['chart']>()
expectTypeOf<() => Promise<typeof saveSchema>>().toExtend<Parts['loadSaveSchema']>()
