export const STYLE = `
body { max-width: 1200px; margin: 0 auto; padding: 24px; background: #101118; color: #e4e6ef; font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
h1 { margin: 0; font-size: 26px; }
h1:not(:first-child) { margin-top: 64px; }
h2 { margin: 40px 0 0; padding-top: 20px; border-top: 1px solid #3a3e52; font-size: 20px; }
h3 { margin: 20px 0 4px; font-size: 15px; }
p { margin: 4px 0; }
a { color: #8fd2ff; }
.quiet, summary, th { color: #a9aec2; }
table { margin-top: 16px; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 5px 24px 5px 0; border-bottom: 1px solid #242736; font-weight: normal; text-align: left; }
.meter { display: inline-block; height: 10px; margin-right: 8px; border-radius: 2px; }
.bad { color: #ff8590; }
.picture { max-height: 80vh; margin-top: 12px; overflow: auto; border-radius: 6px; }
svg { display: block; }
svg image { image-rendering: pixelated; }
svg text { font: 600 11px system-ui, sans-serif; text-anchor: middle; }
.glow { filter: blur(6px); }
.target { scroll-margin: 160px; }
.target:target { stroke: #fff; stroke-width: 4; filter: drop-shadow(0 0 2px #000); }
ul { margin: 8px 0; padding-left: 20px; }
summary { width: fit-content; font-size: 13px; cursor: pointer; }
code { font-size: 13px; user-select: all; }
.bars { display: flex; flex-wrap: wrap; gap: 8px 3px; }
.bars a { display: flex; flex-direction: column; justify-content: end; width: 26px; height: 84px; border-bottom: 1px solid #3a3e52; color: inherit; font-size: 12px; text-align: center; text-decoration: none; }
.bars span { border-radius: 3px 3px 0 0; }
.key { display: flex; flex-wrap: wrap; gap: 2px 16px; margin-top: 12px; font-size: 13px; }
.key svg { display: inline; margin-right: 6px; vertical-align: middle; }
`;
