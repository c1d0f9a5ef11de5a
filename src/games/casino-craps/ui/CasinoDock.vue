<!-- What is always in sight: the dice, the message, the chips, the money and Roll. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { Cents } from '../../../core/money'
import DicePanel from '../../../ui/DicePanel.vue'
import MessageLine from '../../../ui/MessageLine.vue'
import MoneyLabel from '../../../ui/MoneyLabel.vue'
import ChipRack from './ChipRack.vue'
import { useCasino } from './use-table'
import { messageText } from '../wording'

defineProps<{ net: Cents }>()
const { table } = useCasino()
const game = computed(() => table.snapshot.context)
</script>

<template>
  <div class="dock">
    <DicePanel :dice="game.last?.dice ?? null" />
    <MessageLine
      class="message"
      :text="table.message ?? messageText(game)"
      :message="game.message"
      has-no-typing
    />
    <div class="hand">
      <button
        class="button primary"
        data-key="r"
        :disabled="!table.snapshot.can({ type: 'dice.roll' })"
        @click="table.send({ type: 'dice.roll' })"
      >
        Roll
      </button>
      <MoneyLabel caption="Money" test-id="money" :amount="game.money" :change="net" />
      <ChipRack />
    </div>
  </div>
</template>

<style scoped>
.dock {
  --die: 2rem;
  --room: 4.75rem;

  display: flex;
  flex-wrap: wrap;
  align-content: space-evenly;
  align-items: center;
  justify-content: center;
  gap: 3px 2px;
}

.dock .message {
  flex: 1 1 8.75rem;
  padding-inline: 0.5em;
  font-size: clamp(0.75rem, 1.5cqi + 0.35rem, 0.875rem);
}

/* Roll comes first for the keyboard, and last for the thumb. */
.hand {
  display: flex;
  flex: 1 1 100%;
  flex-flow: row-reverse wrap-reverse;
  align-items: center;
  justify-content: center;
  gap: 3px 0;
}

.hand > :not(:last-child) {
  flex: 1 1 3.75rem;
}

.button {
  padding: 0;
  font-size: 1.125rem;
}

/* Beside the layout, the message has a narrow column, and must not push Roll off the screen. */
@media (max-height: 480px) {
  .dock {
    --die: 1.75rem;
  }

  .dice-panel {
    flex-direction: column;
    gap: 2px;
  }

  .dock .message {
    min-height: calc(5em + 8px);
    font-size: 0.75rem;
  }
}

@media (min-height: 481px) {
  @container table (min-width: 45rem) {
    .dock {
      --die: 3rem;
      --room: 6rem;

      gap: 0.5rem;
    }

    .hand {
      flex: 0 1 25rem;
    }

    .button {
      min-height: 3.25rem;
    }
  }
}
</style>
