<!-- The card game's rules, for the help dialog. -->
<script setup lang="ts">
import type { AnyStateMachine } from 'xstate'
import { ROUND_CARDS } from '../deal'
import { isDeckShort, planOf } from '../plan'
import { howMany, TIES } from './wording'

const { chart } = defineProps<{ chart: AnyStateMachine }>()
const read = planOf(chart)
const plan = read.ok ? read.value : undefined
const least = plan?.findIndex(Boolean) ?? 0
const replacing = !plan
  ? 'The chart says when a card may be replaced.'
  : plan.length === 1
    ? 'No card can be replaced.'
    : `Replace ${howMany(plan)} ${plan.length > 2 ? 'cards' : 'card'} of yours${least ? `, and at least ${least}` : ''}. A new card cannot be replaced again.`

const ties = plan?.flatMap((tie, made) => (tie ? { words: TIES[tie], made } : [])) ?? []
const tieRule =
  new Set(ties.map(({ words }) => words)).size === 1
    ? `A${ties[0]?.words.slice(1)}.`
    : ties.map(({ words, made }) => `With ${made} replaced, ${words}.`).join(' ') ||
      'The chart says who takes a tie.'
const fewest = ROUND_CARDS + Number(isDeckShort(chart, ROUND_CARDS))
</script>

<template>
  <ol>
    <li>Type a bet and press <b>Start</b>. You and the dealer get three cards each.</li>
    <li>{{ replacing }}</li>
    <li>Press <b>Result</b>. You win or lose your bet.</li>
  </ol>
  <h3>Who wins</h3>
  <ul>
    <li><b>Rule 1.</b> J, Q and K are special cards; a 10 is not. More special cards wins.</li>
    <li>
      <b>Rule 2.</b> If those are level, add up the other cards (an ace is 1) and keep the last
      digit, the remainder. The higher one wins: K 9 8 has a remainder of 7.
    </li>
    <li>
      <b>Rule 3.</b> <span>{{ tieRule }}</span>
    </li>
  </ul>
  <p>
    The deck is dealt down from round to round, so it pays to notice what has gone. It is shuffled
    when fewer than <span>{{ fewest }}</span> cards are left, or every time with
    <b>Fresh deck each round</b>.
  </p>
</template>
