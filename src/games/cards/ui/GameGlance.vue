<!-- Both hands and the message in small, which the statechart keeps above its diagram on a phone. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { SnapshotFrom } from 'xstate'
import type { cardsChart } from '../../../../machines/cards'
import { playerHand, POSITIONS } from '../deal'
import { messageText } from '../wording'
import { faceOf } from './art'
import { shortNameOf } from './short-name'

const { snapshot } = defineProps<{
  snapshot: SnapshotFrom<typeof cardsChart>
  /** For an edited chart, in place of the standard game's. */
  message?: string
}>()

/** A hand is null while it is face down. */
const hands = computed(() => {
  const { deal, verdict } = snapshot.context
  return { Dealer: verdict && deal && deal.dealer, You: deal && playerHand(deal) }
})
</script>

<template>
  <div>
    <div class="hands">
      <template v-for="(hand, owner) in hands" :key="owner">
        <span>{{ owner }}</span>
        <b
          v-for="(card, index) in hand ?? POSITIONS.map(() => null)"
          :key="index"
          :class="{ back: !card }"
          :style="card && { color: faceOf(card).ink }"
          >{{ card ? shortNameOf(card) : '' }}</b
        >
      </template>
    </div>
    <p>{{ message ?? messageText(snapshot) }}</p>
  </div>
</template>

<style scoped>
.hands {
  display: grid;
  grid-template-columns: auto repeat(3, 1.875rem);
  align-items: center;
  gap: 3px 2px;
}

span {
  padding-right: 0.125rem;
  color: var(--dim-chalk);
  text-align: right;
}

b {
  height: 1.875rem;
  border-radius: 4px;
  background: #fffdf6;
  font-size: 0.8125rem;
  letter-spacing: -0.05em;
  line-height: 1.875rem;
  text-align: center;
  white-space: nowrap;
  forced-color-adjust: none;
}

.back {
  border: 2px solid #fffdf6;
  background: #8c1d22;
}

@media (min-width: 560px) {
  .hands {
    grid-template-columns: auto repeat(3, 1.875rem) auto repeat(3, 1.875rem);
  }

  b + span {
    padding-left: 0.5rem;
  }
}
</style>
