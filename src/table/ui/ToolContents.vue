<!-- What is inside the toolbar's two dialogs. -->
<script setup lang="ts">
import type { AnyMachineSnapshot } from 'xstate'
import type { Game } from '../../games/game'
import LazyPart from '../../ui/LazyPart.vue'
import { openAllTables } from '../backups'
import BackupContents from './BackupContents.vue'
import HelpContents from './HelpContents.vue'
import { useApp } from './use-app'

defineProps<{ dialog: 'help' | 'saves'; game: Game; snapshot: AnyMachineSnapshot }>()
const app = useApp()
</script>

<template>
  <LazyPart v-if="dialog === 'help'" v-slot="{ part }" name="The help" :load="game.loadHelp">
    <HelpContents :controls="game.controls(snapshot.context)">
      <p v-if="game.banner"><b>These are the standard rules. Your edited chart may differ.</b></p>
      <component :is="part.default" />
    </HelpContents>
  </LazyPart>
  <LazyPart v-else v-slot="{ part }" name="Export and import" :load="() => openAllTables(app)">
    <BackupContents :tables="part" />
  </LazyPart>
</template>
