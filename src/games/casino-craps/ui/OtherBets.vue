<!-- The bets that are kept in the drawer, while they are down or have just been settled. -->
<script setup lang="ts">
import { computed } from 'vue'
import { formatMoney } from '../../../core/money'
import { betOn } from '../layout'
import type { CasinoGame } from '../rules'
import { isOff } from '../settle'
import { spotOf } from '../spots'
import ResultTag from './ResultTag.vue'
import { progressText } from '../spot-wording'

const { game } = defineProps<{ game: CasinoGame }>()

const ON_LAYOUT = /^(dont-)?(pass|come)|^(place|field)/

const rows = computed(() => {
  const items = game.message.code === 'rolled' ? (game.last?.items ?? []) : []
  const spots = new Set(
    [...game.bets, ...items].map(({ spot }) => spot).filter((spot) => !ON_LAYOUT.test(spot)),
  )
  return [...spots].map((spot) => {
    const bet = betOn(game.bets, spot)
    const notes = [
      formatMoney(bet.stake),
      progressText(game, bet).replace(' of ', '/'),
      isOff(bet, game.point) && 'off',
    ]
    return {
      spot,
      text: bet.stake ? notes.filter(Boolean).join(' ') : '',
      item: items.find((item) => item.spot === spot),
    }
  })
})
</script>

<template>
  <ul aria-label="Other bets">
    <li v-for="{ spot, text, item } in rows" :key="spot">
      <span>{{ spotOf(spot).name }}</span>
      <b>{{ text }}</b>
      <ResultTag v-if="item" :item />
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: flex;
  flex-wrap: wrap;
  align-content: center;
  justify-content: center;
  gap: 2px 3px;
  min-height: 1.25rem;
  padding: 0;
  font-size: clamp(0.75rem, 1.3cqi, 0.8125rem);
  line-height: 1.2;
}

li {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 0.3em;
  padding: 0 0.4em;
  border-radius: 1em;
  background: #00000052;
}

b {
  color: #ffe29a;
}
</style>
