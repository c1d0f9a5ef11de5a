import { ESLint } from 'eslint'
import { expect, test } from 'vitest'
import { docComments } from './doc-comments.js'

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
  ['src/games/cards/ui/a.ts', '../../../table/tables'],
  ['src/table/a.ts', '../games/cards/card'],
  ['machines/craps.ts', '../src/games/cards/card'],
  ['machines/cards.ts', './table'],
  ['machines/table.ts', '../src/tools/daily/b'],
  ['src/table/ui/a.ts', '../../tools/statechart/b'],
  ['src/table/a.ts', '../../machines/app'],
  ['src/tools/statechart/ui/a.ts', '../../editor/b'],
  ['src/tools/statechart/ui/a.ts', '../../daily/b'],
  ['src/tools/strategy/a.ts', '../lab/b'],
  ['src/tools/daily/ui/a.ts', '../../../shell/b'],
])('%s may not import %s', async (filePath, from) => {
  const [{ messages }] = await new ESLint().lintText(`import '${from}'`, { filePath })
  expect([...new Set(messages.map(({ ruleId }) => ruleId))]).toEqual(['no-restricted-imports'])
})

test.each([
  ['../src/explorer/explore', 1],
  ['../src/games/cards/editing', 1],
  ['../src/games/cards/review', 0],
])(
  'a chart that imports %s breaks the rule that it stands alone %i times',
  async (from, errors) => {
    const [{ messages }] = await new ESLint().lintText(`import '${from}'`, {
      filePath: 'machines/cards.ts',
    })
    expect(messages.filter(({ ruleId }) => ruleId === 'charts/stand-alone')).toHaveLength(errors)
  },
)
