import { Unknown, type ValueObject } from '../value/value.js';

/** An object that only a run can know, but that has no other members than these. Some of them may be absent. */
export class UnknownObject extends Unknown {
  constructor(readonly members: ValueObject) {
    super('object');
  }
}
