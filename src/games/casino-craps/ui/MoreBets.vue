<!-- The drawer: the spreads, the centre of the table, and every rarer bet. -->
<script setup lang="ts">
import { betOn } from '../layout'
import { ALL_SPOTS, HARDWAYS, spotOf, termsOf, type SpotId } from '../spots'
import { BOXES } from '../terms'
import BetSpot from './BetSpot.vue'
import DicePair from './DicePair.vue'
import SpreadButtons from './SpreadButtons.vue'
import { useCasino } from './use-table'

const emit = defineEmits<{ spread: [] }>()
const { table, terms, rules } = useCasino()

const HORN_DICE = { two: [1, 1], three: [1, 2], eleven: [5, 6], twelve: [6, 6] }
const COMBINED = { horn: '27:4 · 3:1', world: '26:5 · 11:5', 'c-and-e': '3:1 · 7:1' }
const HOPS = ALL_SPOTS.filter(({ id }) => id.startsWith('hop-')).map(({ id }) => id)
const ROWS = { buy: 'Buy', lay: 'Lay', put: 'Put', 'put-odds': 'Odds' }
const BONUSES = ['small', 'tall', 'all', 'fire'] as const

function prizesText(spot: SpotId): string {
  const prizes = Object.values(termsOf(spot, terms.value).gathers?.prizes ?? {})
  return prizes.map((prize) => `${prize}:1`).join(' · ')
}
</script>

<template>
  <div class="more">
    <section class="spreads"><SpreadButtons @spread="emit('spread')" /></section>

    <section class="centre">
      <h2 class="caption">Hardways</h2>
      <BetSpot v-for="box in HARDWAYS" :key="box" v-slot="{ price }" :spot="`hard-${box}`">
        <DicePair :faces="[box / 2, box / 2]" /><small>{{ price }}</small>
      </BetSpot>
      <h2 class="caption">One roll</h2>
      <BetSpot spot="any-seven" class="any" />
      <BetSpot spot="any-craps" class="any" />
      <BetSpot v-for="(faces, spot) in HORN_DICE" :key="spot" v-slot="{ price }" :spot>
        <DicePair :faces /><small>{{ price }}</small>
      </BetSpot>
      <BetSpot v-for="(prices, spot) in COMBINED" :key="spot" :spot class="third">
        <b>{{ spotOf(spot).name }}</b><small>{{ prices }}</small>
      </BetSpot>
    </section>

    <section class="numbers">
      <h2 class="caption">
        Buy and Lay, less 5% {{ rules.commission === 'win' ? 'on a win' : 'up front' }}, and Put
      </h2>
      <template v-for="(name, kind) in ROWS" :key="kind">
        <BetSpot v-for="box in BOXES" :key="box" v-slot="{ price }" :spot="`${kind}-${box}`">
          <b>{{ name }} {{ box }}</b
          ><small>{{ price }}</small>
        </BetSpot>
      </template>
      <BetSpot spot="big-6" class="half" />
      <BetSpot spot="big-8" class="half" />
    </section>

    <section class="bonuses">
      <h2 class="caption">For a long hand</h2>
      <BetSpot v-for="spot in BONUSES" :key="spot" :spot>
        <span
          ><b>{{ spotOf(spot).name }}</b> <small>{{ prizesText(spot) }}</small></span
        >
        <span class="hits">
          <i
            v-for="total in termsOf(spot, terms).gathers?.of"
            :key="total"
            :class="{ hit: betOn(table.snapshot.context.bets, spot).hits?.includes(total) }"
            >{{ total }}</i
          >
        </span>
      </BetSpot>
    </section>

    <section class="numbers">
      <h2 class="caption">Hop: the next roll’s two faces</h2>
      <BetSpot v-for="spot in HOPS" :key="spot" v-slot="{ price }" :spot>
        <DicePair :faces="spot.split('-').slice(1).map(Number)" /><small>{{ price }}</small>
      </BetSpot>
    </section>
  </div>
</template>

<style scoped>
.more {
  --price: 1.1cqi;

  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 6px;
  padding: 1px 1px 6px;
}

section {
  display: grid;
  grid-template-columns: repeat(12, minmax(0, 1fr));
  gap: 1px;
}

section :deep(h2) {
  grid-column: 1 / -1;
  padding: 3px 0 2px;
  color: var(--dim-chalk);
  font-family: inherit;
  font-size: 0.75rem;
  letter-spacing: 0;
  text-transform: none;
}

.spreads {
  grid-template-columns: auto repeat(5, minmax(0, 1fr));
  align-items: center;
  gap: 3px;
}

.spreads :deep(h2) {
  grid-column: auto;
  text-transform: capitalize;
}

.spreads :deep(.button) {
  min-width: 0;
  padding: 0;
  background: var(--well);
  font-size: 0.75rem;
}

.centre {
  order: var(--centre-order, 0);
}

.centre .spot {
  grid-column: span 3;
}

.centre .any,
.numbers .half,
.bonuses .spot {
  grid-column: span 6;
}

.any,
.half {
  color: #ffb9ae;
}

.centre .third {
  grid-column: span 4;
}

.numbers .spot {
  --title: 700 0.75rem/1.1 var(--serif);
}

.numbers .spot:not(.half) {
  grid-column: span 2;
}

/* These are too narrow for a chip beside their name, so it takes the price's place. */
.numbers .held:not(.half) {
  place-content: start;
  padding: 1px 2px;
}

.numbers .held:not(.half) small {
  display: none;
}

.spot:not(.any, .half) :deep(.chip) {
  top: auto;
  bottom: 3px;
}

.bonuses .spot:nth-of-type(n + 3) {
  grid-column: 1 / -1;
}

.hits {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 2px;
  margin-top: 2px;
}

i {
  width: 1.7em;
  border: 1px solid var(--chalk-line);
  border-radius: 50%;
  font: 0.75rem/1.5 sans-serif;
}

.hit {
  background: var(--gold);
  color: var(--on-gold);
  font-weight: 700;
}

/* Under large text, each row of spots becomes two. */
@container table (max-width: 16rem) {
  section {
    grid-template-columns: repeat(6, minmax(0, 1fr));
  }

  .spreads {
    grid-template-columns: repeat(3, minmax(0, 1fr));
  }

  .spreads :deep(h2),
  .centre .third {
    grid-column: 1 / -1;
  }
}
</style>
