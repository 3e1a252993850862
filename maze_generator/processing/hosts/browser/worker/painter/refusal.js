/** A sketch's mistake. Its message is a key of messages/, which Python translates. */
export class Refusal extends Error {
  name = "Refusal";
}
