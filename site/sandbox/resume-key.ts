/** Where `history.state` keeps every sandbox's code across the reload that isolates the page. */
export const RESUME_KEY = 'looplabResume';
