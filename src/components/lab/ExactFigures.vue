<!-- Each game's chance of winning, payouts, return and Kelly fraction. -->
<script setup lang="ts">
import type { AllFigures } from '../../analysis/lab/exact'
import { percent } from '../coach/figures'
import { nameOf, perDollar } from './wording'

const { figures } = defineProps<{ figures: AllFigures }>()

const GAMES = [
  { game: 'cards', note: 'From a fresh deck. Counting a dealt-down deck does better still.' },
  { game: 'craps', note: `A game lasts ${figures.crapsRolls.toFixed(2)} rolls on average.` },
  {
    game: 'casino-craps',
    note: 'For each bet played out. Line odds pay as Come odds do. No bet gains, so Kelly bets nothing.',
  },
] as const
</script>

<template>
  <section class="panel" aria-labelledby="exact">
    <h2 id="exact">Exact figures</h2>
    <details v-for="{ game, note } in GAMES" :key="game" :open="game !== 'casino-craps'">
      <summary>{{ nameOf(game) }}</summary>
      <p class="faint">{{ note }}</p>
      <div class="scrolls" role="group" :aria-label="`${nameOf(game)} figures`" tabindex="0">
        <table class="data">
          <thead>
            <tr>
              <th scope="col">{{ game === 'casino-craps' ? 'Bet' : 'Play' }}</th>
              <th scope="col">Win</th>
              <th scope="col">Return on $1</th>
              <th scope="col">Kelly</th>
              <th scope="col">Chance of each payout</th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="row in figures[game]" :key="row.name">
              <th scope="row">{{ nameOf(row.name) }}</th>
              <td>
                {{ percent(row.win) }}
                <small class="faint">{{ row.winFraction.replace('/', '/\u200b') }}</small>
              </td>
              <td>{{ perDollar(row.meanReturn) }}</td>
              <td>{{ percent(row.kelly) }}</td>
              <td>
                <div v-for="{ returns, chance } in row.payouts" :key="returns">
                  {{ Number(returns.toFixed(3)) }}×: {{ percent(chance) }}
                </div>
              </td>
            </tr>
          </tbody>
        </table>
      </div>
    </details>
  </section>
</template>

<style scoped>
tbody :is(th, td) {
  vertical-align: top;
}

td div {
  white-space: nowrap;
}

small {
  display: block;
}

@media (max-width: 600px) {
  .data {
    font-size: 0.75rem;
  }

  .data :is(th, td) {
    padding-inline: 0.2rem;
  }

  small {
    display: none;
  }
}

@media (min-width: 900px) {
  .data {
    table-layout: fixed;
  }
}
</style>
