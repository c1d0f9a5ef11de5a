import { GAMES } from '../games'

/** The one page that is not a table. */
export const LAB = { id: 'lab', name: 'Lab' }

/** Every page, in the order of the navigation bar. */
export const PAGES: readonly { id: string; name: string }[] = [...GAMES, LAB]
