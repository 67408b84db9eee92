// What tsc is told of alerts.js, which is exempt from its checks.

export function signal(kind: "turn" | "reveal"): void;
