<!-- Draws Markdown that has been read into blocks. -->
<script setup lang="ts">
import { h, type VNode } from 'vue'
import type { Block, Span } from '../prose'

const { blocks } = defineProps<{ blocks: readonly Block[] }>()

const drawSpans = (spans: readonly Span[]): (VNode | string)[] =>
  spans.map(({ tag, href, text }) => (tag ? h(tag, { href }, text) : text))

function drawBlock(block: Block): VNode {
  if ('spans' in block) return h(block.tag, drawSpans(block.spans))
  if ('items' in block)
    return h(
      block.tag,
      block.items.map((item) => h('li', drawSpans(item))),
    )
  return h('pre', h('code', block.text))
}

const ProseBlocks = (): VNode[] => blocks.map(drawBlock)
</script>

<template>
  <div class="prose"><ProseBlocks /></div>
</template>

<style scoped>
.prose {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.7em;
  line-height: 1.5;
}

.prose :deep(h2) {
  margin-top: 0.75em;
}

.prose :deep(:is(ul, ol)) {
  display: grid;
  gap: 0.3em;
  padding-left: 1.3em;
}

.prose :deep(code) {
  padding: 0.05em 0.25em;
  border-radius: 4px;
  background: #8882;
  overflow-wrap: anywhere;
}

.prose :deep(pre) {
  padding: 0.5rem;
  border-radius: 10px;
  background: var(--sunken);
  line-height: 1.35;
  white-space: pre-wrap;
}

.prose :deep(pre code) {
  padding: 0;
  background: none;
  font-size: 0.75rem;
}
</style>
