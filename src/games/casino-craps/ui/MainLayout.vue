<!-- The layout that every player knows: the number boxes, Come, the Field and the line. -->
<script setup lang="ts">
import { computed } from 'vue'
import PointPuck from '../../../ui/PointPuck.vue'
import { minimumOn } from '../layout'
import { termsOf, type SpotId } from '../spots'
import { BOXES } from '../terms'
import BetSpot from './BetSpot.vue'
import { useCasino } from './use-table'

const { table, rules, barsTwelve } = useCasino()
const point = computed(() => table.snapshot.context.point)
const field = computed(() => termsOf('field', { point: null, rules: rules.value }))

const isPassNext = computed(() => {
  const game = table.snapshot.context
  return game.bets.length === 0 && game.money >= minimumOn(game, 'pass')
})
const travelled = computed(() =>
  table.snapshot.context.bets.flatMap(({ spot }) => (/come-\d/.test(spot) ? spot : [])).join(' '),
)
const hasBet = (spot: SpotId): boolean => travelled.value.split(' ').includes(spot)

/** Six and nine are spelt out, since a layout is read from both sides. */
const SPELT: Partial<Record<number, string>> = { 6: 'SIX', 9: 'NINE' }
</script>

<template>
  <div class="layout">
    <div v-for="box in BOXES" :key="box" v-memo="[box === point]" class="box">
      <div class="band dont">
        <BetSpot :spot="`dont-come-${box}`"><i /></BetSpot>
        <BetSpot :spot="`dont-come-odds-${box}`" class="odds"
          ><small>{{ hasBet(`dont-come-${box}`) ? 'odds' : 'don’t' }}</small></BetSpot
        >
      </div>
      <BetSpot
        v-slot="{ price }"
        :spot="`place-${box}`"
        class="number"
        :class="{ spelt: SPELT[box] }"
      >
        <b>{{ SPELT[box] ?? box }}</b>
        <small>{{ price }}</small>
      </BetSpot>
      <div class="band">
        <BetSpot :spot="`come-${box}`"><i /></BetSpot>
        <BetSpot :spot="`come-odds-${box}`" class="odds"
          ><small>{{ hasBet(`come-${box}`) ? 'odds' : 'come' }}</small></BetSpot
        >
      </div>
      <PointPuck v-if="box === point" on />
    </div>

    <BetSpot spot="dont-come" class="dont-come"><b>Don’t Come</b><small>bar 12</small></BetSpot>
    <BetSpot spot="come" class="come"><b>COME</b></BetSpot>
    <div class="result"><slot /></div>

    <BetSpot spot="field" class="field">
      <template v-for="total in field.wins" :key="total">
        <span v-if="field.bonus?.[total]" class="circled">
          <b>{{ total }}</b>
          <small>{{ field.bonus[total]?.[0] }}×</small>
        </span>
        <b v-else>{{ total }}</b>
        <b v-if="total === 4" class="word">FIELD</b>
      </template>
    </BetSpot>

    <div class="line">
      <BetSpot spot="dont-pass" class="dont-pass"
        ><b>Don’t Pass</b><small v-if="barsTwelve">bar 12</small></BetSpot
      >
      <BetSpot v-slot="{ price }" spot="dont-pass-odds" class="dont-odds"
        ><b>Odds</b><small>{{ point ? price : '' }}</small></BetSpot
      >
      <BetSpot spot="pass" class="pass" :class="{ next: isPassNext }" data-first
        ><b>PASS LINE</b></BetSpot
      >
      <BetSpot v-slot="{ price }" spot="pass-odds" class="pass-odds"
        ><b>Odds</b><small>{{ point ? price : '' }}</small></BetSpot
      >
    </div>
  </div>
</template>

<style scoped>
.layout {
  --spot: 24px;

  container: layout / inline-size;
  display: grid;
  grid-template:
    minmax(auto, 3.25fr) minmax(auto, 1fr) minmax(auto, 1fr) minmax(auto, var(--line-rows, 1fr))
    / repeat(6, minmax(0, 1fr));
  gap: 1px;
  margin: 1px;
}

.box {
  --flow: column;

  position: relative;
  display: grid;
  grid-template: 1fr 1.2fr 1fr / minmax(0, 1fr);
  gap: 1px;
}

.band {
  --ink-line: #0000;

  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  outline: 1px solid var(--chalk-line);
}

.band.dont {
  background: #00000040;
}

.band .spot {
  --chip-size: min(8.2cqi - 4px, 32px);
  --chip-inset: calc(50% - var(--chip-size) / 2);

  background: none;
}

.band .spot:is(.held, .marked, .spot + [aria-disabled='true']) :deep(.print) {
  visibility: hidden;
}

.band small {
  letter-spacing: -0.04em;
  white-space: nowrap;
}

.band .odds :deep(.tag) {
  inset: 0 0 auto auto;
}

.number {
  --title: 700 min(8.5cqi, 2.75rem, 5.4dvh) / 1 var(--serif);
  --chip-size: clamp(26px, 5.5cqi, 36px);

  color: #ffe29a;
}

.spelt b {
  font-size: max(12px, min(5cqi, 2rem, 3.8dvh));
  line-height: 1.45;
}

.number.held :deep(.chip) {
  top: auto;
  right: 1px;
  bottom: 3px;
}

.number.held {
  place-content: start;
  padding: 2px 3px;
}

.number.held small {
  display: none;
}

.number.held b {
  scale: 0.78;
  transform-origin: 0 0;
}

/* A word leaves room for the OFF beside it. */
.spelt.held b {
  font-size: max(12px, min(3.2cqi, 1.5rem, 3dvh));
  line-height: 1;
  scale: none;
}

.puck {
  --puck: clamp(24px, 5cqi, 36px);

  position: absolute;
  z-index: 1;
  top: calc(31% - var(--puck) * 0.6);
  right: 1px;
}

.layout > .spot,
.line .spot {
  --chip-size: clamp(26px, 5.5cqi, 36px);
}

.dont-come {
  grid-area: 2 / 1 / 3 / 3;
  padding-right: 1rem;
}

.come {
  --title: 700 min(7cqi, 2.75rem, 5dvh) / 1 var(--serif);
  --chip-inset: 78%;

  grid-area: 2 / 3 / 3 / -1;
  color: #ffb9ae;
  letter-spacing: 0.15em;
}

.result {
  --badge: clamp(0.875rem, 3.4cqi, 1.5rem);

  position: relative;
  display: grid;
  grid-area: 2 / 6;
  place-content: center end;
  height: 0;
  margin-block: auto;
}

.field {
  --flow: row;
  --title: 700 min(4.6cqi, 1.75rem) / 1 var(--serif);

  grid-column: 1 / -1;
  padding-right: var(--chip-size);
  color: #ffe29a;
}

.field :deep(.print) {
  gap: 0 2.4cqi;
}

.word {
  letter-spacing: 0.08em;
}

.circled {
  display: flex;
  align-items: center;
  gap: 2px;
}

.circled b {
  display: grid;
  place-content: center;
  width: 1.6em;
  height: 1.6em;
  border: 2px solid;
  border-radius: 50%;
}

.line {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: var(--line-columns, 3fr 2fr 4.6fr 2fr);
  gap: 1px;
}

.line .held {
  justify-content: var(--held-words, start);
  padding-inline: 3px;
}

.pass {
  --title: 700 min(var(--pass, 4.4cqi), 2.25rem, 5dvh) / 1 var(--serif);

  letter-spacing: 0.04em;
}

.line > :first-child {
  border-bottom-left-radius: var(--first-corner, 18px);
}

.line > :last-child {
  border-bottom-right-radius: 18px;
}

@media (min-height: 620px) {
  .layout {
    --line-rows: 2fr;
    --line-columns: 3fr 1fr;
    --first-corner: 0;
    --held-words: center;
    --pass: 6.4cqi;
  }

  .pass {
    border-bottom-left-radius: 18px;
    letter-spacing: 0.12em;
  }

  .dont-pass {
    --flow: row;
    --title: 700 min(4.4cqi, 1.375rem) / 1 var(--serif);
  }

  .line > :nth-child(even).held {
    padding-right: 1.25rem;
  }
}

/* With nothing down, the Pass Line is what to press. */
.layout .next[aria-disabled='false'] {
  background: #f2cb6b26;
  box-shadow:
    0 0 0 1px var(--gold),
    inset 0 0 12px var(--gold);
}
</style>
