// The tags of a link's preview that depend on the site's address.

/** @type {(property: string, content: string) => string} */
const tag = (property, content) =>
  `<meta property="${property}" content="${content.replace(/[&"<>]/g, (sign) => `&#${sign.charCodeAt(0)};`)}">`;

/**
 * Returns the `og:url` and `og:image` tags. With no address, the picture's is relative, which only some apps accept.
 * @type {(address: string | undefined) => string}
 */
export function addressTags(address) {
  if (!address?.trim()) return tag("og:image", "preview.png");
  const page = URL.canParse(address) ? new URL(address) : undefined;
  if (!page || !["http:", "https:"].includes(page.protocol)) {
    throw new Error(`DUCKMAN_WEB_URL must be an address that begins with https:// or http://, not "${address}".`);
  }
  if (!/(\/|\.html)$/.test(page.pathname)) page.pathname += "/";
  return `${tag("og:url", page.href)}\n${tag("og:image", new URL("preview.png", page).href)}`;
}
