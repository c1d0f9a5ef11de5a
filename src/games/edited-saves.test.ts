// @vitest-environment happy-dom
import { expect, test } from 'vitest'
import { EDITS, LOSING, paying } from '../../test-support/edits'
import { GENERATOR } from '../../test-support/play'
import { editedTable } from '../../test-support/statements'
import { gameStateOf } from '../core/game-state'
import { between, randomFrom } from '../core/random'
import { pressesAt } from '../explorer/moves'
import { readSave } from '../table/read-save'
import { writeSave } from '../table/save'
import { loadSaveRules } from '../table/store/storage-actor'
import { editing as cards } from './cards/editing'
import { editing as casino } from './casino-craps/editing'
import { editing as craps } from './craps/editing'

const withoutMessage = (game) => ({ ...game, context: { ...game.context, message: null } })
const opening = (bets) => ({ type: 'openBets', params: { bets } })

test.each([
  ['cards, dealt again', cards, EDITS.dealtAgain],
  [
    'cards, with one replacement',
    cards,
    ({ dealt }) => (dealt.on['card.replace'][0].target = 'replaced-twice'),
  ],
  [
    'craps, with a Point that moves',
    craps,
    (states) => (states['later-roll'].always.at(-1).actions = ['setPoint']),
  ],
  ['craps, with no Point', craps, (states) => delete states['first-roll'].always.at(-1).actions],
  [
    'craps, with a first 2 to 5 rolled again',
    craps,
    (states) =>
      states['first-roll'].always.unshift({
        guard: { type: 'isTotal', params: { totals: [2, 3, 4, 5] } },
        target: 'before-roll.come-out',
      }),
  ],
  [
    'craps, with a loss in a state of another name',
    craps,
    ({ losing, ended }) => {
      ended.states.beaten = {}
      losing.always.at(-1).target = 'ended.beaten'
    },
  ],
  [
    'craps, with a game ended by New Game',
    craps,
    ({ point }) =>
      (point.on['game.new'] = [{ guard: 'isBetValid', ...paying(0.5) }, { ...LOSING }]),
  ],
  [
    'the casino, with every bet always open',
    casino,
    (states) => {
      states['come-out'].entry = ['puckOff', opening(['line', 'come'])]
      states.point.entry = ['puckOn', opening(['line', 'come'])]
    },
  ],
])(
  'a changed chart’s save opens as the game that was saved: %s',
  async (_, editing, change) => {
    const { game, table, now, say } = await editedTable(editing, change, { generator: GENERATOR })
    const [rules, random] = [await loadSaveRules(game), randomFrom(GENERATOR)]
    for (let made = 0; made < 200; made++) {
      const on = pressesAt(editing, now()).filter(({ event }) => now().can(event))
      say(on[between(random, 0, on.length - 1)].event)
      const save = { revision: 1, game: gameStateOf(now()), ledger: table.ledger.value }
      const read = readSave(rules, writeSave(game.save, save))
      expect(read.problem).toBeUndefined()
      expect(withoutMessage(read.value.game)).toEqual(withoutMessage(save.game))
    }
    table.close()
  },
  60_000,
)
