import { GAMES } from '../games'

/** Every page, in the order of its links. */
export const PAGES = [
  ...GAMES,
  { id: 'daily', name: 'Daily ten' },
  { id: 'lab', name: 'Lab' },
  { id: 'learn', name: 'Learn' },
]
