import { expect, test } from 'vitest'
import { spreadSizes } from './controls'
import { USUAL_RULES } from './table-rules'

test.each([
  [1, '$22 $44 $66 $110 $220'],
  [10_000, '$44K $88K $132K $220K $440K'],
])('at a minimum of $%i, the inside spreads fit their buttons as %s', (minimum, texts) => {
  const sizes = spreadSizes({ rules: { ...USUAL_RULES, minimum } }, 'inside')
  expect(sizes.map(({ text }) => text).join(' ')).toBe(texts)
})
