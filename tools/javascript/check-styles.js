// Fails if a style sheet needs something that iOS 15 or Chromium 85 lacks, going by MDN's compatibility data.
// A newer feature may stand inside @supports, or straight after an older declaration of the same property.

import { parse, walk } from "css-tree";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";

const { css } = createRequire(import.meta.url)("@mdn/browser-compat-data");
const FOLDER = new URL("../../templates/static/", import.meta.url);
const OLDEST = { safari_ios: 15, chrome: 85 };
const NOT_FOR_PLAYERS = ["admin.css", "demo.css", "handset.css"];
// A page that lacks these is only a little plainer.
const POLISH = /^(-moz-.*|accent-color|cursor|focus-visible|outline|.*color-adjust|scrollbar-.*|text-underline-offset|text-wrap)$/;

/** What MDN knows of a piece of a style sheet, if anything. */
function featureOf(node, declaration) {
  switch (node.type) {
    case "Atrule":
      return css["at-rules"][node.name];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return css.selectors[node.name];
    case "Declaration":
      return css.properties[node.property];
    case "Identifier":
      return css.properties[declaration?.property]?.[node.name];
    case "Function":
      return css.types[node.name] ?? css.types.color[node.name];
    case "Dimension":
      if (node.unit.startsWith("cq")) return css.types.length.container_query_length_units;
      return /^[dls]v/.test(node.unit) ? css.types.length.viewport_percentage_units_small : css.types.length[node.unit];
  }
}

function isTooNew(feature) {
  const works = (oldest) => (each) => !(each.prefix || each.flags || each.alternative_name) && versionOf(each) <= oldest;
  const support = feature?.__compat?.support;
  return support && Object.entries(OLDEST).some(([browser, oldest]) => ![support[browser]].flat().some(works(oldest)));
}

function versionOf(support) {
  return parseFloat(String(support.version_added).replace("≤", ""));
}

for (const file of readdirSync(FOLDER).filter((name) => name.endsWith(".css") && !NOT_FOR_PLAYERS.includes(name))) {
  const sheet = parse(readFileSync(new URL(file, FOLDER), "utf8"), { positions: true, parseCustomProperty: true });
  walk(sheet, function (node, item) {
    const name = node.property ?? node.name ?? node.unit;
    const hasFallback = node.type === "Declaration" && item?.prev?.data.property === name;
    if (hasFallback || name === "supports" || POLISH.test(name)) return walk.skip;
    if (!isTooNew(featureOf(node, this.declaration))) return;
    console.error(`${file}:${node.loc.start.line}: iOS 15 or Chromium 85 lacks ${name}`);
    process.exitCode = 1;
  });
}
