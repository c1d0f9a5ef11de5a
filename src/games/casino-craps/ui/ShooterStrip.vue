<!-- The point, the latest rolls, and how this shooter's hand compares with the best. -->
<script setup lang="ts">
import { totalOf } from '../../../core/dice'
import PointPuck from '../../../ui/PointPuck.vue'
import { counted } from '../../../core/wording'
import type { CasinoGame } from '../rules'

defineProps<{ game: CasinoGame }>()
</script>

<template>
  <div class="shooter">
    <PointPuck :on="false" :class="{ away: game.point }" />
    <p data-testid="point">Point: {{ game.point ?? 'none' }}</p>
    <ol aria-label="Recent rolls, newest first">
      <li
        v-for="(dice, index) in game.shooter.recent.toReversed()"
        :key="index"
        :class="{ seven: totalOf(dice) === 7, earlier: index >= game.shooter.hand.rolls }"
      >
        {{ totalOf(dice) }}
      </li>
    </ol>
    <p class="hand" data-testid="shooter">
      <span v-if="game.shooter.hand.rolls"
        >{{ counted(game.shooter.hand.rolls, 'roll') }},
        {{ counted(game.shooter.hand.points, 'point') }}.</span
      >
      <span v-else>New shooter.</span>
      <span v-if="game.shooter.best.rolls"
        >Best: {{ counted(game.shooter.best.rolls, 'roll') }}</span
      >
    </p>
  </div>
</template>

<style scoped>
.shooter {
  --puck: 28px;

  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 4px;
  min-height: 28px;
}

.shooter .puck {
  box-shadow: none;
}

/* With a point on, the puck is on that number. */
.away {
  visibility: hidden;
}

[data-testid='point'] {
  width: 5.3em;
  font: 700 0.8125rem var(--serif);
  font-variant-numeric: lining-nums;
  white-space: nowrap;
}

/* The rolls that do not fit wrap out of sight. */
ol {
  display: flex;
  flex: 1 1 2.5rem;
  flex-wrap: wrap;
  gap: 1rem 2px;
  overflow: hidden;
  height: 1.125rem;
  padding: 0;
}

li {
  display: grid;
  place-content: center;
  width: 1.25rem;
  height: 100%;
  border-radius: 4px;
  background: var(--chalk);
  color: var(--rail);
  font-size: 0.75rem;
  font-weight: 700;
}

.earlier {
  background: var(--well);
  color: var(--dim-chalk);
  font-weight: 400;
}

.seven {
  border-radius: 50%;
  background: #b3261e;
  color: #fff;
}

.hand {
  display: grid;
  min-width: 9.2em;
  color: var(--dim-chalk);
  font-size: 0.75rem;
  line-height: 1.1;
  text-align: right;
}
</style>
