/** A sketch's mistake. Its message is a key of the catalogue, which Python puts into words. */
export class Refusal extends Error {
  name = "Refusal";
}
