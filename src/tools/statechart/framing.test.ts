import { expect, test } from 'vitest'
import { boxToShow, scrollToShow } from './framing'

const box = (x, y, width = 50, height = 20) => ({ x, y, width, height })
const [STATE, NEAR, FURTHER, FAR] = [box(0, 0), box(0, 40), box(200, 0), box(0, 900)]
const ROOM = { width: 300, height: 400 }

test.each([
  ['the nearest event', [FURTHER, NEAR], [], box(0, 0, 50, 60)],
  ['the one just pressed', [FURTHER, NEAR], [FURTHER], box(0, 0, 250, 20)],
  ['the nearest, if the one just pressed is too far', [FAR, NEAR], [FAR], box(0, 0, 50, 60)],
  ['an event alone, if none fits', [FAR], [], FAR],
  ['the state alone, if nothing is possible', [], [], STATE],
])('what is kept in view is %s', (_, events, preferred, shown) => {
  expect(boxToShow(STATE, events, ROOM, preferred)).toEqual(shown)
})

test('a view scrolls only the way that it must, to the middle', () => {
  expect(scrollToShow(box(100, 590), box(0, 0, 300, 400))).toEqual({ x: 0, y: 400 })
})
