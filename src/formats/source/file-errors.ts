import { Refusal, messageOf } from '../../model/refusal';

/** Runs a decoder of untrusted bytes, and turns any error of its own into a `Refusal` that says `what` is damaged. */
export function decoding<Result>(what: string, decode: () => Result): Result {
  try {
    return decode();
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const cause = error instanceof RangeError || error instanceof TypeError ? '' : ` (${messageOf(error)})`;
    throw new Refusal(`${what} is damaged or cut off${cause}.`);
  }
}

/** Puts a place, such as a file's or a layer's name, before a refusal. */
export function within<Result>(place: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) error.message = `${place}: ${error.message}`;
    throw error;
  }
}
