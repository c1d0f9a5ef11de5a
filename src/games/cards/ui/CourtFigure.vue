<!-- The portrait on a court card: a bearded king, a queen in a tiara, a jack in a cap. -->
<script setup lang="ts">
import type { Rank } from '../card'

defineProps<{ rank: Rank; robe: string }>()
const GOLD = '#e8b73e'
</script>

<template>
  <g stroke="#2a2118" stroke-width="0.9" stroke-linejoin="round" stroke-linecap="round">
    <rect x="22" y="17" width="56" height="106" rx="3" fill="#f8ecc9" stroke="#c59a35" />
    <!-- Hair -->
    <path
      v-if="rank === 'Q'"
      d="M38 48C27 60 36 70 27 88q10 7 23-2 13 9 23 2C64 70 73 60 62 48Z"
      fill="#b5561f"
    />
    <path v-else-if="rank === 'K'" d="M36 50q-5 14-3 26h34q2-12-3-26Z" fill="#dcd8cf" />
    <path v-else d="M37 50q-6 14-3 23 5 3 8-1h16q3 4 8 1 3-9-3-23Z" fill="#d9a13a" />
    <!-- Robe -->
    <path d="M23 122V100Q24 86 43 82h14q19 4 20 18v22Z" :fill="robe" />
    <path d="M45 72v10q5 6 10 0V72Z" fill="#f6d2ae" />
    <path v-if="rank === 'K'" d="M30 87l11-5 4 40H35Zm40 0-11-5-4 40h10Z" fill="#fffdf6" />
    <path v-else-if="rank === 'Q'" d="M37 84l8-3h10l8 3q-3 13-13 14-10-1-13-14Z" fill="#f6d2ae" />
    <path v-else d="M44 79l6 7 6-7 8 5-6 9-8-7-8 7-6-9Z" fill="#fffdf6" />
    <path v-if="rank === 'K'" d="M37 95v3m2 7v3m1 6v3m23-22v3m-2 7v3m-1 6v3" stroke-width="1.6" />
    <path
      v-else-if="rank === 'Q'"
      d="M42 85q8 10 16 0M33 88q3 14 17 15 14-1 17-15M50 103v18"
      fill="none"
      :stroke="GOLD"
      stroke-width="2.4"
    />
    <path v-else d="M28 94l36 26m8-26-8 6" :stroke="GOLD" stroke-width="4" />
    <!-- Face -->
    <path d="M39 50v13q1 13 11 15 10-2 11-15V50Z" fill="#f6d2ae" />
    <path
      v-if="rank === 'K'"
      d="M39 64q2 6 6 5 3-2 5-1 2-1 5 1 4 1 6-5 3 18-11 28-14-10-11-28Z"
      fill="#dcd8cf"
    />
    <path d="M42.5 56.5h4m7 0h4M50 61l-1 5h2" fill="none" />
    <path d="M44.8 60v.4m10.4-.4v.4" stroke-width="2.3" />
    <path
      d="M47 71.5q3 2 6 0"
      fill="none"
      stroke="#b3261e"
      :stroke-width="rank === 'Q' ? 2 : 1.2"
    />
    <!-- Crown, tiara or cap -->
    <path
      v-if="rank === 'K'"
      d="M36 52l-4-22 10 10 8-15 8 15 10-10-4 22Zm-.8-5h29.6"
      :fill="GOLD"
    />
    <path
      v-else-if="rank === 'Q'"
      d="M38 53l-3-14 7 5 3-9 5 6 5-6 3 9 7-5-3 14q-12-6-24 0Z"
      :fill="GOLD"
    />
    <template v-else>
      <path d="M55 43q0-17 18-20 1 16-18 20Zm0 0 12-13" fill="#fffdf6" />
      <path d="M37 53q-9-7-1-12 15-7 28 1 6 5-1 11-13-4-26 0Z" :fill="robe" />
    </template>
    <circle
      :cx="rank === 'J' ? 57 : 50"
      :cy="rank === 'K' ? 41 : 45.5"
      r="2.2"
      :fill="rank === 'J' ? GOLD : robe"
    />
  </g>
</template>
