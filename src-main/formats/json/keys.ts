import { COLUMN_ROLES, type ColumnRole, type Columns, type Source } from '../options.ts';
import { badRecord } from '../problems.ts';
import type { Context } from '../reader.ts';
import { HINT, named, surest } from '../tables/headings.ts';
import { type JsonObject, object, scalar } from './values.ts';

export type KeyedValues = Partial<Record<ColumnRole, string>>;

/** Finds a note's text, id, patient and date among a record's keys, as among a table's columns. */
export class Keys {
  readonly #context: Context;
  #last?: { signature: string; keys: Columns };

  constructor(context: Context) {
    this.#context = context;
  }

  #choose(names: string[]): Columns {
    const signature = names.join('\n');
    if (this.#last?.signature === signature) return this.#last.keys;
    const keys = {} as Columns;
    for (const role of COLUMN_ROLES) {
      const asked = this.#context.choices.columns?.[role];
      const guess = () => (names.includes(role) ? names.indexOf(role) : surest(names, role, HINT + 1));
      keys[role] = names[asked === undefined ? guess() : asked === null ? -1 : named(names, asked)] ?? null;
    }
    this.#last = { signature, keys };
    this.#context.facts.columns ??= { available: names, chosen: keys };
    return keys;
  }

  /** Tools carry the columns of the table that they were fed in `meta`, or in Label Studio's `data`. */
  read(record: JsonObject, source: Source): KeyedValues {
    const carried = record.meta ?? record.metadata ?? record.data;
    const fields = carried === undefined ? record : { ...object(carried), ...record };
    const keys = this.#choose(Object.keys(fields).filter((name) => typeof fields[name] !== 'object'));
    const value = (role: ColumnRole) => (keys[role] === null ? undefined : fields[keys[role]]);
    if (
      [value('id'), value('patient')].some(
        (id) => typeof id === 'number' && Math.abs(id) > Number.MAX_SAFE_INTEGER,
      )
    )
      throw badRecord(source, 'an id has too many digits to be read exactly as a number: put it in quotes');
    const text = value('text');
    return {
      text: typeof text === 'string' ? text : undefined,
      id: scalar(value('id')),
      patient: scalar(value('patient')),
      date: scalar(value('date'))?.trim() || undefined,
    };
  }
}
