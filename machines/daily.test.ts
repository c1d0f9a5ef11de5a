import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { stateOf } from '../src/core/nesting'
import { misplaysIn } from '../src/tools/daily/puzzles'
import { DAILY, mergeRecords, scoreOf, sumUpDays } from '../src/tools/daily/record'
import { recordStorage } from '../src/tools/daily/ui/record-storage'
import { shareText } from '../src/tools/daily/ui/wording'
import { advise } from '../src/games/cards/odds'
import { seenBefore } from '../src/games/cards/rules'
import { keepRecord } from '../src/table/store/records'
import { newProfile } from '../test-support/profile'
import { cards, start } from '../test-support/play'
import { dailyMachine } from './daily'

const DAY = { type: 'day.open', date: '2026-11-03' }
const replace = (position) => ({ type: 'card.replace', position })

/** One tab on a profile, with the day open. */
async function open(profile = newProfile(), first = DAY) {
  await profile.settle()
  const kept = keepRecord(profile.connect(), DAILY)
  await kept.refresh()
  const { send } = start(dailyMachine.provide({ actors: { storage: recordStorage(kept) } }))
  const game = () => send().children.cards.getSnapshot()
  function playBest() {
    const { context } = game()
    const { choice } = advise({ ...context.deal, seen: seenBefore(context) }).find(
      ({ isBest }) => isBest,
    )
    return choice === 'stand' ? send('round.result') : (send(replace(choice)), playBest())
  }
  send(first)
  return { send, game, playBest, day: () => kept.value.value.days[DAY.date] }
}

test('it opens on the first hand, dealt by the card game, and stores nothing yet', async () => {
  const profile = newProfile()
  const { game } = await open(profile)
  expect([stateOf(game()), game().context.deal.opening]).toEqual(['dealt', cards('KH AC JS')])
  expect(profile.written).toEqual([])
})

test('best play scores 100% whether it wins or loses, and the result gives nothing away', async () => {
  const { send, game, playBest, day } = await open()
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

test('a misplay keeps its chance as a share of the best move’s', async () => {
  const { send, day } = await open()
  const [stand, , best] = advise({ seen: [], opening: cards('KH AC JS'), moves: [] })
  send('round.result')
  expect(day()).toEqual([{ moves: 's', kept: stand.chance / best.chance }])
})

test('a reload takes no decision back', async () => {
  const profile = newProfile()
  ;(await open(profile)).send(replace(1))
  const again = await open(profile)
  expect([stateOf(again.game()), again.send().can(replace(1))]).toEqual(['replaced-once', false])
  again.send('round.result')
  expect((await open(profile)).send().value).toEqual({ playing: 'reviewing' })
  again.send('round.start')
  expect((await open(profile)).game().context.deal.opening).toEqual(cards('AC 8H 2C'))
})

test('nor does a second tab: the decision that was stored first stands', async () => {
  const profile = newProfile()
  const [first, second] = [await open(profile), await open(profile)]
  first.send(replace(1))
  second.send(replace(2))
  await profile.settle()
  expect(second.day()).toEqual([{ moves: '1', kept: null }])
  expect(second.game().context.deal.moves).toEqual(first.game().context.deal.moves)
})

test('mistakes from a day and from History come round until each is played right', async () => {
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
  const profile = newProfile()
  const { send, game, playBest } = await open(profile)
  const dealt = () => game().context.deal.opening.join(' ')
  send('round.result', practise)
  expect(dealt()).toBe('KH AC JS')
  send('round.result', 'round.start')
  expect([dealt(), seenBefore(game().context)]).toEqual(['KS 4H 5D', cards('KH KD')])
  playBest()
  send('round.start')
  expect(dealt()).toBe('KH AC JS')
  expect(playBest().can({ type: 'round.start' })).toBe(false)
  expect((await open(profile, practise)).send().value).toBe('finished')
})

test('a version 1 record opens', async () => {
  const text = readFileSync('src/tools/daily/fixtures/v1.json', 'utf8')
  const { game, send } = await open(newProfile({ 'statehouse:daily': text }))
  expect(game().context.deal.moves).toEqual([{ position: 3, card: 'KD' }])
  expect(send().context.record).toEqual(JSON.parse(text))
})

test.each([
  ['{"version":2}', 'newer', [], []],
  ['{oops', 'damaged', [{ text: expect.stringContaining('"moves":"1"') }], ['{oops']],
])('a record of %s is %s, and is not lost', async (text, trouble, stored, aside) => {
  const profile = newProfile({ 'statehouse:daily': text })
  const { send } = await open(profile)
  expect(send(replace(1)).context).toMatchObject({ trouble, hand: { moves: '1' } })
  await profile.settle()
  expect([await profile.all('records'), await profile.all('aside')]).toMatchObject([stored, aside])
})

test('a hand left open here does not cut short a day that a backup has finished', async () => {
  const on = (...hands) => ({ version: 1, days: { '2026-11-03': hands }, mended: [] })
  const backup = on({ moves: '1s', kept: 0.9 }, { moves: 's', kept: 1 })
  expect(mergeRecords(on({ moves: '3', kept: null }), backup)).toEqual(backup)
})

test('only a finished day can be gone through again, and that changes nothing', async () => {
  const { send, game, day } = await open()
  const revisit = (index) => ({ type: 'hand.revisit', index })
  send(replace(2), 'round.result')
  const first = game().context.deal
  expect(send().can(revisit(0))).toBe(false)
  for (let hand = 2; hand <= 10; hand++) send('round.start', 'round.result')
  const played = day()
  const now = send('score.show', revisit(4), revisit(0))
  expect([stateOf(game()), game().context.deal]).toEqual(['evaluated', first])
  const refused = [revisit(-1), revisit(10), replace(1), { type: 'round.start' }]
  expect(refused.filter((event) => now.can(event))).toEqual([])
  expect([send('score.show').value, day()]).toEqual(['finished', played])
})

test('the mean score leaves out a day that is only begun', () => {
  const dayOf = (kept, length = 10) => Array.from({ length }, () => ({ moves: 's', kept }))
  const days = { '2026-11-01': dayOf(1), '2026-11-02': dayOf(0.5), '2026-11-03': dayOf(0, 9) }
  expect(sumUpDays(days)).toEqual({ finished: 2, unfinished: 1, mean: 0.75 })
})
