<!-- Each game's chance of winning, payouts, return and Kelly fraction. -->
<script setup lang="ts">
import { percent } from '../../../ui/figures'
import type { Figures } from '../exact'
import { perDollar } from './wording'

defineProps<{ figures: readonly Figures[] }>()
</script>

<template>
  <section class="panel" aria-labelledby="exact">
    <h2 id="exact">Exact figures</h2>
    <details v-for="{ name, heading, note, rows } in figures" :key="name" :open="rows.length < 10">
      <summary>{{ name }}</summary>
      <p class="faint">{{ note }}</p>
      <div class="scrolls" role="group" :aria-label="`${name} figures`" tabindex="0">
        <table class="data">
          <thead>
            <tr>
              <th scope="col">{{ heading }}</th>
              <th scope="col">Win</th>
              <th scope="col">Return on $1</th>
              <th scope="col">Kelly</th>
              <th scope="col">Chance of each payout</th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="row in rows" :key="row.name">
              <th scope="row">{{ row.name }}</th>
              <td>
                <span>{{ percent(row.win) }}</span>
                <small class="faint">{{
                  row.winFraction.length > 30 ? '' : row.winFraction.replace('/', '/\u200b')
                }}</small>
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
