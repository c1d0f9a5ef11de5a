<!-- The casino table's view. The layout, the drawer and the player's bets slide past one dock. -->
<script setup lang="ts">
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue'
import { formatShortGain } from '../../../core/money'
import ArrowGroup from '../../../ui/ArrowGroup.vue'
import FeltTable from '../../../ui/FeltTable.vue'
import ResultBadge from '../../../ui/ResultBadge.vue'
import { useChangeCount } from '../../../ui/use-change-count'
import { sumUp } from '../settle'
import CasinoDock from './CasinoDock.vue'
import DrawerPane from './DrawerPane.vue'
import MainLayout from './MainLayout.vue'
import MinePane from './MinePane.vue'
import MoreBets from './MoreBets.vue'
import MoveButtons from './MoveButtons.vue'
import OtherBets from './OtherBets.vue'
import RulesSheet from './RulesSheet.vue'
import ShooterStrip from './ShooterStrip.vue'
import { usePanes } from './use-panes'
import { provideTable, type CasinoProps } from './use-table'

const props = defineProps<CasinoProps>()
provideTable(props)

const game = computed(() => props.snapshot.context)
const rollCount = useChangeCount(() => game.value.last)
const isOver = computed(() => props.snapshot.hasTag('game-over'))
const net = computed(() => {
  const { message, last } = game.value
  return message.code === 'rolled' && last ? sumUp(last.items).net : 0
})
const felt = useTemplateRef('felt')
const { pane, show, glimpse, showChosen, showLayout, noteScroll } = usePanes(
  useTemplateRef('panes'),
  useTemplateRef('drawer'),
)
/** The roll whose badge the player has pressed, to get at what it covers. */
const putAway = ref<number>()
const isSettingRules = ref(false)

/** In `broke` Reset does not ask, so the focus moves on before a doubled key can open the question. */
async function resetAccount(): Promise<void> {
  const wasOver = isOver.value
  props.send({ type: 'account.reset' })
  await nextTick()
  if (wasOver) felt.value?.focus('message')
}

watch(rollCount, showLayout)
</script>

<template>
  <FeltTable ref="felt" class="casino" :snapshot :net :is-over>
    <div ref="panes" class="panes" @scroll.passive="noteScroll">
      <div class="pane layout-pane" @keyup="showLayout" @click="showLayout">
        <ShooterStrip :game />
        <ArrowGroup class="board" label="The layout"
          ><MainLayout
            ><ResultBadge
              v-if="net && !isOver && putAway !== rollCount"
              :key="rollCount"
              :net
              @press="putAway = rollCount"
              ><span>{{ formatShortGain(net) }}</span
              ><small>in all</small></ResultBadge
            ></MainLayout
          ></ArrowGroup
        >
        <OtherBets :game />
        <div v-if="isOver" class="ending"><slot /></div>
      </div>
      <div ref="drawer" class="drawer">
        <DrawerPane
          class="pane more-pane"
          label="More bets"
          @keyup="glimpse('more')"
          @click.capture="show('more')"
        >
          <MoreBets @spread="show('layout')" />
        </DrawerPane>
        <MinePane
          class="pane mine-pane"
          :roll-count
          @keyup="glimpse('mine')"
          @click.capture="show('mine')"
          @rules="isSettingRules = true"
          @reset="resetAccount"
        />
      </div>
    </div>

    <CasinoDock class="dock" :net @keyup.tab="showChosen" />
    <MoveButtons class="moves" :pane @show="show" @reset="resetAccount" />
    <RulesSheet v-if="isSettingRules" @close="isSettingRules = false" />
  </FeltTable>
</template>

<style scoped>
.felt.casino {
  --chalk-line: #fffdf6b0;
  --ink-line: var(--chalk-line);

  grid-template: 'panes' 1fr 'moves' 'dock' / minmax(0, 1fr);
  gap: 3px;
  padding: 2px 5px 4px;
}

.panes,
.drawer {
  position: relative;
  display: flex;
  overflow: hidden;
}

/* Far enough apart for `content-visibility` to skip a pane that is out of sight. */
.panes,
.drawer {
  gap: 200vw;
}

.panes {
  grid-area: panes;
}

.drawer {
  display: contents;
}

.pane {
  flex: 0 0 100%;
  min-width: 0;
}

/* The layout sets the height, and the other two scroll within it. */
.drawer .pane {
  overflow: hidden auto;
  contain: size;
  content-visibility: auto;
  scrollbar-color: #fff6 transparent;
  scrollbar-width: thin;
}

.layout-pane {
  position: relative;
  display: grid;
  grid-template: auto 1fr auto / minmax(0, 1fr);
  gap: 1px;
}

.board {
  display: grid;
}

.badge {
  cursor: pointer;
}

.badge.up {
  padding-block: 0.55em;
}

/* It lies on the Come box, and must not be read as that bet's result. */
.badge small {
  display: block;
  margin-bottom: -0.1em;
  font: 600 max(12px, 0.6em) / 1 sans-serif;
  text-align: center;
}

/* It lies on the numbers, and leaves the bets below them to be pressed and explained. */
.ending {
  --cover: auto;

  position: absolute;
  z-index: 2;
  inset: max(2rem, 26% - 2.5rem) 4% auto;
}

.dock {
  grid-area: dock;
}

.moves {
  grid-area: moves;
}

/*
 * With its height known, the browser need not measure every spot at each press, which is ten times
 * the work. Under large text, the content still sets the height.
 */
@container table (min-width: 20rem) {
  .felt.casino {
    grid-template-rows: minmax(0, 1fr) auto auto;
    height: max(var(--table-height), 26.25rem - var(--banner, 0px));
  }

  .layout-pane {
    grid-template-rows: auto minmax(10rem, 1fr) auto;
    overflow: hidden auto;
  }

  .board {
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
}

/* On its side, the dock stands beside the layout. */
@media (max-height: 480px) {
  @container table (min-width: 35rem) {
    .felt.casino {
      grid-template: 'panes moves' 'panes dock' minmax(0, 1fr) / minmax(0, 1fr) calc(
          16.5rem + var(--banner, 0px)
        );
      height: max(var(--table-height), 17rem - var(--banner, 0px));
      gap: 2px 6px;
    }
  }
}

/* With room, the drawer stays open beside the layout. */
@media (min-height: 481px) {
  @container table (min-width: 45rem) {
    .felt.casino {
      --centre-order: -1;
      --drawer: min(21rem, 42%);

      gap: 6px;
      padding: 6px 12px 8px;
    }

    .panes {
      gap: 12px;
    }

    .layout-pane {
      flex: 1;
    }

    .drawer {
      display: flex;
      flex: 0 0 var(--drawer);
    }
  }
}
</style>
