<!-- The dice and the message in small, which the statechart keeps above its diagram on a phone. -->
<script setup lang="ts">
import type { SnapshotFrom } from 'xstate'
import type { crapsChart } from '../../../../machines/craps'
import DiceGlance from '../../../ui/DiceGlance.vue'
import { messageText } from '../wording'

defineProps<{
  snapshot: SnapshotFrom<typeof crapsChart>
  /** For an edited chart, in place of the standard game's. */
  message?: string
}>()
</script>

<template>
  <DiceGlance
    :dice="snapshot.context.rolls.length ? snapshot.context.dice : null"
    :point="snapshot.context.point"
    :message="message ?? messageText(snapshot)"
  />
</template>
