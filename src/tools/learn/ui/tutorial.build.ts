import { Lexer } from 'marked'
import source from '../../../../docs/tutorial.md?raw'
import { blocksIn } from '../prose'

/** docs/tutorial.md, without its title. */
export const tutorial = blocksIn(Lexer.lex(source).slice(1))
