import { ESLint } from 'eslint'
import { expect, test } from 'vitest'
import { docComments } from './doc-comments.js'
import { markingReport } from './marking'

const IDS =
  'G1 G2 G3 G4 G5 G6 G7 F1 F2 F3a F3b F3c F4 F5 F6 F7 F8 F9a F9b F10 F11 D1 C1 C2 C3 C4 C5 C6 C7 C8'
const ALL = IDS.split(' ').map((id) => ({ title: `${id} something`, passed: true }))

test('every row passing is 100/100', () => {
  expect(markingReport(ALL)).toEqual({
    isFull: true,
    text: expect.stringContaining('Total: 100/100'),
  })
})

test('a row loses its points if any of its tests did not pass, or if it has none', () => {
  const results = [
    ...ALL.filter(({ title }) => !title.startsWith('F1 ')),
    { title: 'F5 again', passed: false },
  ]
  expect(markingReport(results)).toEqual({
    isFull: false,
    text: expect.stringContaining('Total: 74/100'),
  })
  expect(markingReport(ALL.slice(0, -1)).isFull).toBe(false)
})

test.each([
  ['a.ts', 'export const a = 1', 1],
  ['a.ts', 'export type A = 1\nexport interface B {}\nexport function c() {}', 3],
  ['a.ts', '/** A. */\nexport class A {\n  b = 1\n  private c = 2\n  d() {}\n}', 2],
  ['a.vue', '<template><p /></template>', 1],
  ['a.ts', '/** A. */\nexport const a = 1', 0],
])('the doc-comment lint on %s, %j, finds %i', async (filePath, code, errors) => {
  const [result] = await new ESLint({
    overrideConfigFile: true,
    overrideConfig: docComments,
  }).lintText(code, { filePath })
  expect(result.errorCount).toBe(errors)
})

test.each([
  ['src/core/a.ts', '../ui/b'],
  ['src/core/a.ts', 'vue'],
  ['src/games/craps/a.ts', '../cards/card'],
  ['src/games/craps/a.ts', 'vue'],
  ['src/games/craps/ui/a.ts', '../../cards/ui/names'],
  ['src/games/cards/ui/a.ts', '../../../table/ui/use-app'],
  ['src/table/a.ts', '../games/cards/card'],
  ['machines/craps.ts', '../src/games/cards/card'],
  ['machines/a.ts', '../src/statechart/b'],
])('%s may not import %s', async (filePath, from) => {
  const [{ messages }] = await new ESLint().lintText(`import '${from}'`, { filePath })
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(['no-restricted-imports'])
})
