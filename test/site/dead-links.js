/**
 * A line for each `href` and `src` in the pages at `urls` that leads nowhere below `base`. `page`
 * is any page of that origin, and does the parsing. Links to other sites are not followed.
 */
export function findDeadLinks(page, urls, base) {
  return page.evaluate(
    async (urls, base) => {
      const documents = new Map();

      async function read(url) {
        const response = await fetch(url);
        if (!response.ok) return null;
        const isHtml = response.headers.get('content-type').startsWith('text/html');
        return new DOMParser().parseFromString(isHtml ? await response.text() : '', 'text/html');
      }

      async function isAlive({ origin, pathname, hash }) {
        const url = `${origin}${pathname}`;
        if (!url.startsWith(base)) return false;
        if (!documents.has(url)) documents.set(url, await read(url));
        const target = documents.get(url);
        return hash ? target?.getElementById(decodeURIComponent(hash.slice(1))) : target;
      }

      const dead = [];
      for (const url of urls) {
        for (const element of (await read(url)).querySelectorAll('[href], [src]')) {
          const link = element.getAttribute('href') ?? element.getAttribute('src');
          if (/^(https?|data|mailto):/.test(link)) continue;
          if (!(await isAlive(new URL(link, url)))) dead.push(`${link} in ${url}`);
        }
      }
      return dead;
    },
    urls,
    base,
  );
}
