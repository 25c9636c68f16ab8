import type { Page } from 'playwright-core';

export interface PageProblems {
  /** The address of each request that was meant for another machine. */
  outsideRequests: string[];
  /** Uncaught exceptions and Content Security Policy violations, in any frame. */
  pageErrors: string[];
}

/** A webview's files have addresses that look remote, but a local service worker answers them. */
const LOCAL_HOST = /^127\.0\.0\.1$|\.vscode-resource\.vscode-cdn\.net$/;

/** The lists grow for as long as the page lives. */
export function watchPage(page: Page): PageProblems {
  const problems: PageProblems = { outsideRequests: [], pageErrors: [] };
  page.context().on('request', (request) => {
    const { protocol, hostname, href } = new URL(request.url());
    if (/^https?:$/.test(protocol) && !LOCAL_HOST.test(hostname)) {
      problems.outsideRequests.push(href);
    }
  });
  page.on('pageerror', (error) => problems.pageErrors.push(error.stack || error.message));
  page.on('console', (message) => {
    if (message.type() === 'error' && message.text().includes('Content Security Policy')) {
      problems.pageErrors.push(message.text());
    }
  });
  return problems;
}
