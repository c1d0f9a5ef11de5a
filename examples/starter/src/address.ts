// An address can say which cards or dice come next. That lets you, and the marker, try a chosen game.
import type { Card } from './cards'

function listIn(parameter: string, separator: string): string[] {
  const query = new URLSearchParams(location.hash.split('?')[1])
  return query.get(parameter)?.split(separator) ?? []
}

/** For `#/cards?cards=KS,2H,3D;AS,4H`: the cards on top of the deck, as one list for each round. */
export function listedCards(): Card[][] {
  return listIn('cards', ';').map((round) => round.split(','))
}

/** For `#/craps?dice=34,66`: the next rolls, as two faces each. */
export function listedDice(): number[][] {
  return listIn('dice', ',').map((roll) => [...roll].map(Number))
}
