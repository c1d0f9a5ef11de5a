<!-- What is inside each of the toolbar's dialogs. -->
<script setup lang="ts">
import type { AnyMachineSnapshot } from 'xstate'
import type { TableActor } from '../../../machines/table'
import type { Game, GameLinks, Setup } from '../../games/game'
import LazyPart from '../../ui/LazyPart.vue'
import { openAllTables } from '../backups'
import BackupContents from './BackupContents.vue'
import HelpContents from './HelpContents.vue'
import SetupSheet from './SetupSheet.vue'
import { useApp } from './use-app'

const { game } = defineProps<{
  dialog: 'help' | 'saves' | 'setup'
  game: Game
  table: TableActor
  snapshot: AnyMachineSnapshot
}>()
const emit = defineEmits<{ done: [] }>()
const app = useApp()

const loadSetup = (): Promise<[Setup, GameLinks]> =>
  Promise.all([game.loadSetup(), game.loadLinks()])
</script>

<template>
  <LazyPart v-if="dialog === 'help'" v-slot="{ part }" name="The help" :load="game.loadHelp">
    <HelpContents :controls="game.controls(snapshot.context)">
      <p v-if="game.banner"><b>These are the standard rules. Your edited chart may differ.</b></p>
      <component :is="part.default" />
    </HelpContents>
  </LazyPart>
  <LazyPart
    v-else-if="dialog === 'setup'"
    v-slot="{ part: [setup, links] }"
    name="The sheet"
    :load="loadSetup"
  >
    <SetupSheet :game :table :setup :links @done="emit('done')" />
  </LazyPart>
  <LazyPart v-else v-slot="{ part }" name="Export and import" :load="() => openAllTables(app)">
    <BackupContents :tables="part" />
  </LazyPart>
</template>
