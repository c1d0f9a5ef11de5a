<!-- The casino table's rules, for the help dialog. -->
<script setup lang="ts">
import type { AnyStateMachine } from 'xstate'
import { TOTALS } from '../../../core/dice'
import { totalsText } from '../../../ui/wording'
import { callsOf } from '../calls'

const { chart } = defineProps<{ chart: AnyStateMachine }>()
const calls = callsOf(chart)
const {
  natural = [],
  craps = [],
  'point-set': points = [],
  'point-made': made = [],
  'seven-out': out = [],
  open,
} = calls
const joined = (...clauses: unknown[]): string =>
  clauses.filter(Boolean).join(', and ') || 'nothing is decided'

const others =
  natural.length + craps.length + points.length === TOTALS.length
    ? 'Any other total'
    : `A${totalsText(points).slice(1)}`
const comeOut = `On this come-out roll ${joined(natural.length && `${totalsText(natural, '')} wins`, craps.length && `${totalsText(craps, '')} loses`)}. ${points.length ? `${others} is the point.` : ''}`
const later = `Roll on: ${joined(calls.doesPointWin && 'the point wins', made.length && `${totalsText(made)} wins`, out.length && `${totalsText(out)} loses`)}.`

const [isOffOpen, isOnOpen] = open.map((bets) => bets.includes('come'))
const when = isOnOpen
  ? isOffOpen
    ? 'at any time'
    : 'while a point is on'
  : isOffOpen
    ? 'on the come-out'
    : 'where the chart opens them'
const come = `are made ${when}. Come wins at once on 7 or 11, and loses on 2, 3 or 12; Don’t Come is its opposite. Otherwise each travels to its own number.`
</script>

<template>
  <ol>
    <li>Choose a chip, and press a spot to add one. Start with the <b>Pass Line</b>.</li>
    <li>
      Press <b>Roll</b>. <span>{{ comeOut }}</span>
    </li>
    <li v-if="points.length">{{ later }}</li>
  </ol>
  <h3>The other bets</h3>
  <ul>
    <li>
      <b>Don’t Pass</b>
      <span>{{
        `is the opposite of Pass${craps.includes(12) ? ', but a come-out 12 pushes' : ''}.`
      }}</span>
    </li>
    <li>
      <b>Come</b> and <b>Don’t Come</b> <span>{{ come }}</span>
    </li>
    <li>
      <b>Odds</b> back any of those once it has its number, and pay the true price. So does a
      <b>Put</b>
      bet, which goes straight to a number at even money.
    </li>
    <li>
      <b>Place</b> (the big numbers), <b>Buy</b> and <b>Big 6</b> or <b>8</b> win if the number
      comes before a 7, and <b>Lay</b> if the 7 comes first. Buy costs 5% of the stake, and Lay 5%
      of the win.
    </li>
    <li>A <b>hardway</b> wins on its pair, and loses to a 7 or to its total made the easy way.</li>
    <li>
      The <b>Field</b>, the <b>one-roll bets</b> and a <b>hop</b> are settled by the next roll.
      <b>Horn</b> and <b>C and E</b> cover 2, 3, 11 and 12, and <b>World</b> also pushes on 7.
    </li>
    <li>
      <b>Small</b>, <b>Tall</b> and <b>All</b> need each of their numbers before any 7.
      <b>Fire</b> needs four or more different points made before the seven-out.
    </li>
  </ul>
  <h3>Short cuts</h3>
  <p>
    <b>Full odds</b> fills every odds bet. <b>Press</b> doubles the last roll’s winners, as far as
    their win pays for it. <b>More bets</b> has inside, outside and across. <b>My bets</b> takes
    down all or part of a bet, turns one on or off for the come-out, and has the table’s rules.
    Arrow keys move among the spots.
  </p>
  <p>
    Place, Buy, Lay and hardway bets stay up when they win. Unless you turn them on, Place, Buy,
    hardways, and Come and Put odds are off on a come-out roll.
  </p>
</template>
