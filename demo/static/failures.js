// A request fails in two ways: it is refused, or no answer comes and it is made again.

export const PATIENCE_MS = 10000;
const RETRY_MS = 1000;

// Bad input. Its message is for the user, and asking again would not help.
export class Refusal extends Error {}

export const beforeRetrying = () => new Promise((resume) => setTimeout(resume, RETRY_MS));

export async function untilItWorks(attempt, say) {
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (error instanceof Refusal) throw error;
      say("No answer came from the studio. Trying again…");
      await beforeRetrying();
    }
  }
}
