import { BET_TEXT_LIMIT } from './bet'
import type { GameState } from './game-state'
import type { Cents } from './money'

/** How one game is written. Reading is its `SaveSchema`, which loads only when there is a save. */
export interface SaveFormat<Context = unknown> {
  /** The fields that the game's context always has. Any other whole number or boolean there is a chart's own, and is saved too. */
  fields: readonly string[]
  /** The chart is not the standard one, so its saves have `fields` even if it has none of its own. */
  isChanged?: true
  /** The plain data for the save's `game`. */
  write(game: GameState<Context>): object
  /** All the player's money, with any that is staked on the table. */
  worth(context: Context): Cents
}

/** Cuts the bet field's text to what is worth saving. Text that was too long stays too long. */
export function keptText(text: string): string {
  return text.slice(0, BET_TEXT_LIMIT + 1)
}
