<!-- The casino table's view. The layout, the drawer and the player's bets slide past one dock. -->
<script setup lang="ts">
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue'
import { formatShortGain, formatMoney } from '../../../core/money'
import ArrowGroup from '../../../ui/ArrowGroup.vue'
import FeltTable from '../../../ui/FeltTable.vue'
import ResultBadge from '../../../ui/ResultBadge.vue'
import { useChangeCount } from '../../../ui/use-change-count'
import { totalStaked } from '../layout'
import { sumUp } from '../settle'
import { rulesText } from '../table-rules'
import CasinoDock from './CasinoDock.vue'
import MainLayout from './MainLayout.vue'
import MoreBets from './MoreBets.vue'
import MyBets from './MyBets.vue'
import OtherBets from './OtherBets.vue'
import RulesSheet from './RulesSheet.vue'
import ShooterStrip from './ShooterStrip.vue'
import { usePanes } from './use-panes'
import { provideTable, type CasinoProps } from './use-table'
import { callsOf } from '../calls'
import { itemTexts } from './wording'

const props = defineProps<CasinoProps>()
provideTable(props)

const game = computed(() => props.snapshot.context)
const rollCount = useChangeCount(() => game.value.last)
const isOver = computed(() => props.snapshot.hasTag('game-over'))
const net = computed(() => {
  const { message, last } = game.value
  return message.code === 'rolled' && last ? sumUp(last.items).net : 0
})
const isSevenAlone = String(callsOf(props.snapshot.machine)['seven-out']) === '7'
const difference = ` Unlike simple craps: many bets, real odds${isSevenAlone ? ', and only a 7 beats the point' : ''}.`
const felt = useTemplateRef('felt')
const { pane, show, showLayout, noteScroll } = usePanes(
  useTemplateRef('panes'),
  useTemplateRef('drawer'),
)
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
            ><ResultBadge v-if="net && !isOver" :key="rollCount" :net
              ><span>{{ formatShortGain(net) }}</span
              ><small>in all</small></ResultBadge
            ></MainLayout
          ></ArrowGroup
        >
        <OtherBets :game />
        <div v-if="isOver" class="ending"><slot /></div>
      </div>
      <div ref="drawer" class="drawer">
        <ArrowGroup
          class="pane more-pane"
          label="More bets"
          @keyup="show('more')"
          @click.capture="show('more')"
        >
          <MoreBets @spread="show('layout')" />
        </ArrowGroup>
        <ArrowGroup
          class="pane mine-pane"
          label="My bets"
          @keyup="show('mine')"
          @click.capture="show('mine')"
        >
          <MyBets />
          <div class="tools">
            <button
              class="button"
              data-key="x"
              :disabled="!snapshot.can({ type: 'bets.clear' })"
              @click="send({ type: 'bets.clear' })"
            >
              Clear
            </button>
            <button
              class="button"
              :disabled="!snapshot.can({ type: 'rules.set', rules: game.rules })"
              @click="isSettingRules = true"
            >
              Table rules
            </button>
            <button
              v-if="!isOver"
              class="button"
              :disabled="!snapshot.can({ type: 'account.reset' })"
              @click="resetAccount"
            >
              Reset account
            </button>
          </div>
          <h2 id="last-roll" class="caption">Last roll</h2>
          <p data-testid="outcome" role="status" aria-labelledby="last-roll">
            <span v-for="item in itemTexts(game)" :key="`${rollCount} ${item}`">{{
              `${item}. `
            }}</span>
          </p>
          <p class="terms">
            <span>This table: {{ rulesText(game.rules) }}.</span>
            <span>{{ difference }}</span>
          </p>
        </ArrowGroup>
      </div>
    </div>

    <CasinoDock class="dock" :net />

    <div class="moves">
      <button
        class="button"
        data-key="u"
        :disabled="!snapshot.can({ type: 'chip.undo' })"
        @click="send({ type: 'chip.undo' })"
      >
        Undo
      </button>
      <button
        class="button"
        data-key="a"
        :disabled="!snapshot.can({ type: 'bets.repeat' })"
        @click="send({ type: 'bets.repeat' })"
      >
        Repeat
      </button>
      <button
        class="button"
        data-key="m"
        :disabled="!snapshot.can({ type: 'odds.full' })"
        @click="send({ type: 'odds.full' })"
      >
        Full odds
      </button>
      <button
        class="button"
        data-key="w"
        :disabled="!snapshot.can({ type: 'winners.press' })"
        @click="send({ type: 'winners.press' })"
      >
        Press
      </button>
      <div class="tabs" :class="{ covered: isOver }">
        <button
          class="button tab"
          :aria-expanded="pane === 'more'"
          @click="show(pane === 'more' ? 'layout' : 'more')"
        >
          More bets
        </button>
        <button
          class="button tab mine-tab"
          :aria-expanded="pane === 'mine'"
          @click="show(pane === 'mine' ? 'layout' : 'mine')"
        >
          <span>My bets </span>
          <b data-testid="staked">{{ formatMoney(totalStaked(game.bets)) }}</b>
        </button>
        <button
          v-if="isOver"
          class="button primary again"
          :disabled="!snapshot.can({ type: 'account.reset' })"
          @click="resetAccount"
        >
          Reset account
        </button>
      </div>
    </div>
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

/* It lies on the Come box, and must not be read as that bet's result. */
.badge small {
  display: block;
  margin-bottom: -0.3em;
  font: 600 0.6em/1 sans-serif;
  text-align: center;
}

.ending {
  --cover: auto;

  position: absolute;
  z-index: 2;
  inset: 50% 0 auto;
  padding: 0 4%;
  pointer-events: none;
  translate: 0 -35%;
}

.tools,
.moves,
.tabs {
  display: flex;
  flex-wrap: wrap;
  gap: 3px;
}

.tools {
  margin: 6px 0;
}

.tools .button {
  flex: auto;
  padding: 0 4px;
  outline-offset: -3px;
  font-size: 0.8125rem;
}

.mine-pane > :is(h2, p) {
  font-family: inherit;
  font-size: 0.75rem;
}

[role='status']:empty::before {
  content: 'No bet was settled.';
}

.terms {
  margin-top: 0.5rem;
  color: var(--dim-chalk);
}

.dock {
  grid-area: dock;
}

.moves {
  grid-area: moves;
}

.tabs {
  position: relative;
  flex: 9 1 6rem;
}

/* At game over, Reset account takes the tabs' place. */
.covered .tab {
  visibility: hidden;
}

.moves .button {
  flex: 1 1 2.875rem;
  flex-direction: column;
  padding: 0;
  font-size: clamp(0.6875rem, 1.5cqi, 0.875rem);
}

.moves .tab {
  background: var(--well);
  border-style: none none solid;
  border-radius: 10px 10px 0 0;
}

.moves .mine-tab {
  flex-grow: 8;
  min-width: fit-content;
}

.moves .button.again {
  position: absolute;
  inset: 0;
  font-size: 0.875rem;
}

.tab b {
  color: #ffe29a;
}

.moves [aria-expanded='true'],
[aria-expanded='true'] b {
  background: var(--chalk);
  color: var(--rail);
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

    .moves .button {
      flex-basis: 3.75rem;
    }

    .tabs {
      flex-basis: 100%;
    }

    .moves .tab {
      flex-grow: 1;
    }

    /* An edited game's banner leaves room for only one row of moves. */
    .banner ~ * .moves :is(.button, .tabs) {
      flex-basis: min-content;
    }
  }
}

/* With room, the drawer stays open beside the layout. */
@media (min-height: 481px) {
  @container table (min-width: 45rem) {
    .felt.casino {
      --centre-order: -1;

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
      flex: 0 0 min(21rem, 42%);
    }

    .tabs {
      flex: 0 0 min(21rem, 42%);
      margin-left: 9px;
    }

    .moves .tab {
      flex-grow: 1;
    }
  }
}
</style>
