<!-- The ways from this machine to Stately's tools. Nothing is sent until one is pressed. -->
<script setup lang="ts">
import { ref } from 'vue'
import type { AnyStateMachine } from 'xstate'
import { openInspector } from './inspector'
import { toStatelyText } from '../stately-text'
import CopyButton from '../../../ui/CopyButton.vue'
import { useVisit } from '../../../ui/visit'

defineProps<{ machine: AnyStateMachine }>()
const visit = useVisit()
const isBlocked = ref(false)
</script>

<template>
  <div class="stack">
    <h3>In Stately’s tools</h3>
    <div class="row">
      <button class="button" @click="isBlocked = !openInspector(visit)">
        Open in Stately Inspector
      </button>
      <CopyButton :text="() => toStatelyText(machine)">Copy for Stately</CopyButton>
    </div>
    <p v-if="isBlocked" class="bad" role="alert">
      The browser blocked the popup. Allow popups for this page, then press the button again.
    </p>
    <p class="faint">
      Once opened, the Inspector is sent every running actor, with the same cards hidden as here. In
      the copy, each branch that a guard decides is an event to click. Paste it into the
      <a href="https://stately.ai/editor" target="_blank" rel="noopener noreferrer"
        >Stately editor</a
      >
      or
      <a href="https://sketch.stately.ai" target="_blank" rel="noopener noreferrer"
        >Stately Sketch</a
      >.
    </p>
  </div>
</template>
