<!-- What is inside each of a table's dialogs. -->
<script setup lang="ts">
import type { AnyMachineSnapshot } from 'xstate'
import type { TableActor } from '../../../machines/table'
import type { Game } from '../../games/game'
import { loadExtras } from '../../games/load-extras'
import LazyPart from '../../ui/LazyPart.vue'
import { closeDialog, openPanels } from '../../ui/open-panels'
import HelpContents from './HelpContents.vue'
import SavesContents from './SavesContents.vue'
import SetupSheet from './SetupSheet.vue'

defineProps<{ game: Game; table: TableActor; snapshot: AnyMachineSnapshot }>()
</script>

<template>
  <SavesContents v-if="openPanels.dialog === 'saves'" />
  <LazyPart v-else v-slot="{ part: extras }" name="This" :load="() => loadExtras(game)">
    <SetupSheet v-if="openPanels.dialog === 'setup'" :game :table :extras @done="closeDialog" />
    <HelpContents v-else :controls="extras.controls(snapshot.context)">
      <p v-if="game.banner"><b>These are the standard rules. Your edited chart may differ.</b></p>
      <component :is="extras.help" />
    </HelpContents>
  </LazyPart>
</template>
