import vue from '@vitejs/plugin-vue'

/** Relative addresses let the build run under any path. */
export default { base: './', plugins: [vue()] }
