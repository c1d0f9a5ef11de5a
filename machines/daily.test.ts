import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { stateOf } from '../src/core/nesting'
import { misplaysIn } from '../src/tools/daily/puzzles'
import { mergeRecords, scoreOf } from '../src/tools/daily/record'
import { recordStorage } from '../src/tools/daily/storage'
import { shareText } from '../src/tools/daily/ui/wording'
import { advise } from '../src/games/cards/odds'
import { seenBefore } from '../src/games/cards/rules'
import { SaveSlot } from '../src/table/save-slot'
import { memoryStore } from '../test-support/memory-store'
import { cards, start } from '../test-support/play'
import { dailyMachine } from './daily'

const DAY = { type: 'day.open', date: '2026-11-03' }
const replace = (position) => ({ type: 'card.replace', position })

/** One tab on a store, with the day open. */
function open(store = memoryStore(), first = DAY) {
  const slot = new SaveSlot('daily', () => store)
  const { send } = start(dailyMachine.provide({ actors: { storage: recordStorage(slot) } }))
  const game = () => send().children.cards.getSnapshot()
  function playBest() {
    const { context } = game()
    const { choice } = advise({ ...context.deal, seen: seenBefore(context) }).find(
      ({ isBest }) => isBest,
    )
    return choice === 'stand' ? send('round.result') : (send(replace(choice)), playBest())
  }
  send(first)
  return { send, game, playBest, slot, day: () => JSON.parse(slot.read()).days[DAY.date] }
}

test('it opens on the first hand, dealt by the card game, and stores nothing yet', () => {
  const { game, slot } = open()
  expect([stateOf(game()), game().context.deal.opening]).toEqual(['dealt', cards('KH AC JS')])
  expect(slot.read()).toBe(null)
})

test('best play scores 100% whether it wins or loses, and the result gives nothing away', () => {
  const { send, game, playBest, day } = open()
  const winners = new Set()
  for (let hand = 1; hand <= 10; hand++) {
    expect(playBest().can({ type: 'round.start' })).toBe(hand < 10)
    winners.add(game().context.verdict.winner)
    send(hand < 10 ? 'round.start' : 'score.show')
  }
  expect([send().value, scoreOf(day()), winners.size]).toEqual(['finished', 1, 2])
  expect(shareText(DAY.date, day(), 'link')).toBe(
    'Statehouse daily ten, 2026-11-03\n★★★★★★★★★★\n100% of the winning chance kept, 10 of 10 hands played best\nlink',
  )
})

test('a misplay keeps its chance as a share of the best move’s', () => {
  const { send, day } = open()
  const [stand, , best] = advise({ seen: [], opening: cards('KH AC JS'), moves: [] })
  send('round.result')
  expect(day()).toEqual([{ moves: 's', kept: stand.chance / best.chance }])
})

test('a reload takes no decision back', () => {
  const store = memoryStore()
  open(store).send(replace(1))
  const again = open(store)
  expect([stateOf(again.game()), again.send().can(replace(1))]).toEqual(['replaced-once', false])
  again.send('round.result')
  expect(open(store).send().value).toEqual({ playing: 'reviewing' })
  again.send('round.start')
  expect(open(store).game().context.deal.opening).toEqual(cards('AC 8H 2C'))
})

test('nor does a second tab: the decision that was stored first stands', () => {
  const store = memoryStore()
  const [first, second] = [open(store), open(store)]
  first.send(replace(1))
  second.send(replace(2))
  expect(second.day()).toEqual([{ moves: '1', kept: null }])
  expect(second.game().context.deal.moves).toEqual(first.game().context.deal.moves)
})

test('mistakes from a day and from History come round until each is played right', () => {
  const round = {
    opening: cards('KS 4H 5D'),
    dealer: cards('QC JC AS'),
    seen: cards('KH KD'),
    stake: 100,
  }
  const history = [
    { ...round, moves: [] },
    { ...round, moves: [{ position: 1, card: '2C' }] },
  ]
  const practise = {
    type: 'mistakes.open',
    misplays: misplaysIn({ totals: { rounds: 2 }, history }),
  }
  const store = memoryStore()
  const { send, game, playBest } = open(store)
  const dealt = () => game().context.deal.opening.join(' ')
  send('round.result', practise)
  expect(dealt()).toBe('KH AC JS')
  send('round.result', 'round.start')
  expect([dealt(), seenBefore(game().context)]).toEqual(['KS 4H 5D', cards('KH KD')])
  playBest()
  send('round.start')
  expect(dealt()).toBe('KH AC JS')
  expect(playBest().can({ type: 'round.start' })).toBe(false)
  expect(open(store, practise).send().value).toBe('finished')
})

test('a version 1 record opens', () => {
  const text = readFileSync('src/tools/daily/fixtures/v1.json', 'utf8')
  const { game, send } = open(memoryStore({ 'statehouse:daily': text }))
  expect(game().context.deal.moves).toEqual([{ position: 3, card: 'KD' }])
  expect(send().context.record).toEqual(JSON.parse(text))
})

test.each([
  ['{"version":2}', 'newer', '{"version":2}', []],
  ['{oops', 'damaged', expect.stringContaining('"moves":"1"'), ['{oops']],
])('a record of %s is %s, and is not lost', (text, trouble, stored, aside) => {
  const { send, slot } = open(memoryStore({ 'statehouse:daily': text }))
  expect(send(replace(1)).context).toMatchObject({ trouble, hand: { moves: '1' } })
  expect([slot.read(), slot.readDamaged()]).toEqual([stored, aside])
})

test('a hand left open here does not cut short a day that a backup has finished', () => {
  const on = (...hands) => ({ version: 1, days: { '2026-11-03': hands }, mended: [] })
  const backup = on({ moves: '1s', kept: 0.9 }, { moves: 's', kept: 1 })
  expect(mergeRecords(on({ moves: '3', kept: null }), backup)).toEqual(backup)
})
