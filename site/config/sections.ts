/** The pages beside the lessons, for the header and the sidebar. */
export const SECTIONS = [
  { label: 'Playground', link: '/playground/' },
  { label: 'Exercises', link: '/exercises/' },
  { label: 'Check-up', link: '/check-up/' },
  { label: 'Practice', link: '/practice/' },
  { label: 'Progress', link: '/progress/' },
];
