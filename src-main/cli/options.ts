import { InvalidArgumentError, Option } from 'commander';

export const jsonOption = (): Option => new Option('--json', 'print the result as JSON');

/** A parser for an option or argument that is a whole number. */
export function wholeNumber(least = 0): (typed: string) => number {
  return (typed) => {
    if (/^\d+$/.test(typed) && Number.isSafeInteger(Number(typed)) && Number(typed) >= least)
      return Number(typed);
    throw new InvalidArgumentError(`It must be a whole number, ${least} or more.`);
  };
}

/** A parser for an option that may be given several times. */
export const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

/** An option that takes one of some words, in any letter case. */
export function choiceOption(flags: string, description: string, choices: readonly string[]): Option {
  return new Option(flags, description).choices(choices).argParser((typed) => parseChoice(typed, choices));
}

export function parseChoice<Choice extends string>(typed: string, choices: readonly Choice[]): Choice {
  const choice = choices.find((choice) => choice.toLowerCase() === typed.trim().toLowerCase());
  if (choice === undefined) throw new InvalidArgumentError(`The choices are ${choices.join(', ')}.`);
  return choice;
}
