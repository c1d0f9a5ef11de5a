import { expect, test } from 'vitest'
import * as Vue from 'vue'
import { compileTemplate } from 'vue/compiler-sfc'
import { renderToString } from 'vue/server-renderer'
import { keepSpaces } from './keep-spaces'

async function textOf(source, comments) {
  const { code } = compileTemplate({
    source: `<p>${source}</p>`,
    id: 'a',
    filename: 'a.vue',
    compilerOptions: { mode: 'function', comments, nodeTransforms: [keepSpaces] },
  })
  const app = Vue.createSSRApp({ render: new Function('Vue', code)(Vue) })
  app.component('OneWord', () => Vue.h('i', 'word'))
  return (await renderToString(app)).replace(/<.*?>/g, '')
}

test.each([
  ['<b>Don’t Pass</b>\n<span>{{ "is" }}</span>', 'Don’t Pass is'],
  ['<b>a</b> <i>b</i>', 'a b'],
  ['<b>a</b><i>b</i>', 'ab'],
  ['<b>a</b>\n<!-- Why. -->\n<i>b</i>', 'a b'],
  ['<b>a</b>\n<OneWord />\n<b>b</b>', 'a word b'],
  ['<b>a</b>\n<i v-if="false">b</i>\n<i v-else>c</i>\n<b>d</b>', 'a c d'],
  ['<b>a</b>\n<template v-if="true">\n<i>b</i>\n<i>c</i>\n</template>\n<b>d</b>', 'a b c d'],
  ['<template v-if="true">a</template>\n<template v-if="true">b</template>', 'a b'],
  ['<b>a</b>\n<span>, b</span>\n<span>{{ `: ${1}` }}</span>', 'a, b: 1'],
  ['<button>a</button>\n<button>b</button>', 'ab'],
  ['<OneWord />\n<OneWord />', 'wordword'],
])('%j reads %j, in a build and in development', async (source, text) => {
  expect([await textOf(source, false), await textOf(source, true)]).toEqual([text, text])
})
