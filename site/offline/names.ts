export const SERVICE_WORKER = 'service-worker.js';
export const NOT_FOUND_PAGE = '404.html';
