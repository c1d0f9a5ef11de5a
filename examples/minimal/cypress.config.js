/** The test visits the server that `npm run dev` starts. */
export default { e2e: { baseUrl: 'http://localhost:5173', supportFile: false } }
