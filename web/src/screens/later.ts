// The screens and dialogs of solo play that the first game does not need. They load together.

export { BackupDialog } from "./my-games/backup.tsx";
export { Past } from "./my-games/past.tsx";
export { PriorStatsDialog } from "./my-games/prior-stats.tsx";
export { ExternalGame } from "./review/external-game.tsx";
export { ReviewDialog } from "./review/review.tsx";
export { ChallengeDialog } from "./today/challenge.tsx";
export { Today } from "./today/today.tsx";
