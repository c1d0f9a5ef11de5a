import { expect, test } from 'vitest'
import { createActor, createMachine, emit, fromCallback, sendTo } from 'xstate'
import { traceCauses } from './causes'

test('across root actors, each event has its source and follows the step that caused it', async () => {
  const storage = fromCallback(({ receive, sendBack }) =>
    receive(() => sendBack({ type: 'written' })),
  )
  const table = createActor(
    createMachine({
      invoke: { id: 'storage', src: storage },
      on: {
        moved: { actions: sendTo('storage', { type: 'write' }) },
        yes: { actions: emit({ type: 'go' }) },
      },
    }),
    { id: 'table' },
  ).start()
  const game = createActor(createMachine({ on: { roll: {} } }), { id: 'game' }).start()
  table.on('go', () => game.send({ type: 'roll' }))
  game.subscribe(() => table.send({ type: 'moved' }))

  const lines = []
  const observer = traceCauses((burst) =>
    burst.forEach(({ kind, actor, event, source }) =>
      lines.push(
        kind === 'sent'
          ? `${source?.id ?? 'player'} > ${actor.id}: ${event.type}`
          : `${actor.id} took ${event.type}`,
      ),
    ),
  )
  for (const { system } of [table, game]) system.inspect(observer)
  table.send({ type: 'yes' })
  table.send({ type: 'no' })
  await Promise.resolve()
  expect(lines).toEqual([
    'player > table: yes',
    'table took yes',
    'table > game: roll',
    'game took roll',
    'game > table: moved',
    'table took moved',
    'table > storage: write',
    'storage > table: written',
    'storage took write',
    'table took written',
    'player > table: no',
    'table took no',
  ])
})
