<!-- The message, announced to screen readers, in a box that does not change height. -->
<script setup lang="ts">
import { useChangeCount } from './use-change-count'

const { message, hasNoTyping } = defineProps<{
  text: string
  message: { code: string }
  /** Every new message then comes of a move, and is announced even if its words are the same. */
  hasNoTyping?: boolean
}>()

// A second, identical refusal is a new node, so it is announced again. Typing is not.
const repeats = useChangeCount(
  () => (hasNoTyping || /refused|start-new-game/.test(message.code)) && message,
)
</script>

<template>
  <p
    id="message"
    data-testid="message"
    role="status"
    tabindex="-1"
    :class="{ refused: message.code.includes('refused') }"
  >
    <span :key="repeats">{{ text }}</span>
  </p>
</template>

<style scoped>
p {
  display: flex;
  align-items: center;
  min-height: calc(3.75em + 8px);
  padding: 3px 0.625em;
  border: 1px solid transparent;
  border-radius: 10px;
  background: var(--well);
  font-size: clamp(0.75rem, min(3.6cqi, 2.6dvh), 0.9375rem);
  line-height: 1.25;
}

.refused {
  border-color: #ffb4a8;
  background: #6b1d16;
}

.refused span {
  animation: nudge 0.25s;
}

@keyframes nudge {
  30% {
    translate: -4px;
  }

  70% {
    translate: 4px;
  }
}
</style>
