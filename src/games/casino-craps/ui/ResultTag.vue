<!-- What the last roll did to one bet, in a few characters. The list of the last roll says it in words. -->
<script setup lang="ts">
import { formatShortGain } from '../../../core/money'
import type { Item } from '../settle'

defineProps<{ item: Item }>()
const WORDS: Partial<Record<Item['result'], string>> = {
  pushed: 'push',
  returned: 'back',
  moved: 'moved',
}
</script>

<template>
  <span class="tag" :class="item.result" aria-hidden="true">{{
    WORDS[item.result] ?? formatShortGain(item.net)
  }}</span>
</template>

<style scoped>
.tag {
  padding: 0 2px 0 1px;
  border: 1px solid #0008;
  border-radius: 5px;
  background: #17181c;
  color: #fff;
  font-size: clamp(12px, 2cqi + 2px, 13px);
  letter-spacing: -0.05em;
  font-weight: 700;
  line-height: 1;
  white-space: nowrap;
}

.won {
  background: var(--gold);
  color: var(--on-gold);
}

.lost {
  background: #8c1d16;
}
</style>
