import './usable-language'
import uPlot from 'uplot'
import 'uplot/dist/uPlot.min.css'

/** uPlot gives the browser's language to Intl as it loads, so it must be imported from here. */
export default uPlot
