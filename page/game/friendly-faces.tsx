import { Face, lookAt, REACTIONS } from "#ui/faces";

export const FriendlyFaces = () => (
  <div class="company on-felt">
    {REACTIONS.slice(0, 5).map((mood, n) => (
      <Face of={lookAt(n + 5)} mood={mood === "oops" ? "calm" : mood} />
    ))}
  </div>
);
