import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { digestOf } from '../test-support/recording'
import { cardsMachine } from './cards'
import { casinoCrapsMachine } from './casino-craps'
import { crapsMachine } from './craps'

// The recordings are random games, played on the machines of commit 462f4c3. Never edit them.
// The casino's has no Undo after a take-down, which that commit got wrong.
test.each([cardsMachine, crapsMachine, casinoCrapsMachine])(
  'the flat $id machine plays each recorded game as released, step by step',
  (machine) => {
    const path = `src/games/${machine.id}/fixtures/released-play.json`
    const recording = JSON.parse(readFileSync(path, 'utf8'))
    expect(recording.games.map((game) => digestOf(machine, recording, game))).toEqual(
      recording.games.map(({ digest }) => digest),
    )
  },
)
