import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { assertEntities } from '../../src-main/text/assertion.ts';
import { loadAssertionRules, parseAssertionRules } from '../../src-main/text/cues.ts';

const SIGNS = { present: '+', absent: '-', possible: '?', family: '^' };
const MARK = /\[([-+?^])(.*?)\]/gs;

/** Takes the marks out of a sentence and writes them back as the rules see them. */
function remark(marked, language) {
  const plain = (text) => text.replace(MARK, '$2');
  const entities = [...marked.matchAll(MARK)].map((match) => {
    const start = [...plain(marked.slice(0, match.index))].length;
    return { label: 'X', start, end: start + [...match[2]].length };
  });
  const asserted = assertEntities(plain(marked), entities, loadAssertionRules(language));
  return marked.replace(MARK, (_, __, text) => `[${SIGNS[asserted.shift().assertion]}${text}]`);
}

const SENTENCES = {
  en: [
    'Patient is negative for [-stroke] but has [+fever].',
    '[-Fever]: no',
    '[+Cough]: yes, [-fever]: no\n[+Rash]: yes',
    '[+Lungs]: no [-wheezes]',
    '😷 DENIES [-CHEST PAIN], [-NAUSEA] OR [-VOMITING]. [+Asthma] is stable.',
    'She doesn’t have [-diabetes].',
    'No [-fever] above 38.5 or [-chills].',
    'No growth of [-E. coli] or [-yeast].',
    'No change in the [+effusion].',
    'Gram-negative [+sepsis].',
    'No [-pain] after [+ibuprofen].',
    'No [-fever], possible [?pneumonia].',
    '[-Embolism] was ruled out by [+CT].',
    '[?Embolism] cannot be ruled out.',
    'Admitted to rule out [?infarction].',
    'No findings to suggest [-abscess].',
    'Impression: ?[?appendicitis]',
    'no [-fever]\n[+cough]',
    'No evidence of\r\n[-pneumonia].',
    'He was seen in the clinic this morning and denies [-headache], [-blurred\nvision] or [-nausea].',
    'Denies:\n- [-fever]\n- [-cough]\n\n[+Asthma].',
    'Her mother had [^breast cancer]; she has [+asthma].',
    'Mother reports [+fever] since Monday.',
    'Lives with his daughter and has [+dementia].',
    'Father has no [^diabetes].',
    '[^Colon cancer] in her maternal aunt.',
    'Family history:\n- [^Diabetes]\n- [^Stroke]\nMedications\n[+Aspirin]',
    'Now [-pain]-free.',
  ],
  fr: [
    'Pas de [-toux] ni de [-fièvre].',
    "PAS D'[-OEDEME] MAIS UNE [+DYSPNEE].",
    'Il n’a pas présenté de [-vomissements], de [-diarrhée] ou de [-fièvre].',
    '[-Fièvre] : non\n[+Toux] : oui',
    'Absence de [-fracture]. [+Entorse] de la cheville.',
    "Pas d'amélioration de la [+douleur].",
    '[+Lymphome] non hodgkinien [+gastrique].',
    'Une [-embolie pulmonaire] a e\u0301te\u0301 e\u0301limine\u0301e.',
    'Une [?embolie] ne peut être exclue.',
    'Suspicion de [?pneumopathie].',
    '[?Pyélonéphrite] probable.',
    "Pas d'argument en faveur d'une [-méningite].",
    'Sa mère a eu un [^cancer du sein].',
    '[^Diabète] chez le père.',
    'Antécédents familiaux :\n[^HTA]\n[^AVC]\n\n[+Asthme] sous [+salbutamol].',
    'Brèche de la dure-mère et [+céphalées].',
  ],
};

describe.each(['en', 'fr'])('%s', (language) => {
  test.each(SENTENCES[language])('%j', (marked) => expect(remark(marked, language)).toBe(marked));

  test('the rules survive a student file', () => {
    const rules = loadAssertionRules(language);
    expect(parseAssertionRules(JSON.stringify(rules))).toEqual(rules);
  });
});

test('a cue is a span of the text outside its entity', () => {
  const pieces = fc.constantFrom(
    'no',
    'fever',
    '😷',
    ':',
    '\n',
    'mother',
    'was ruled out',
    '?',
    'e\u0301',
    '.',
  );
  const property = fc.property(fc.array(pieces), fc.array(pieces), (before, after) => {
    const head = `${before.join(' ')} `;
    const text = `${head}cough ${after.join(' ')}`;
    const entity = { label: 'X', start: [...head].length, end: [...head].length + 5 };
    const [{ assertion, cue }] = assertEntities(text, [entity], loadAssertionRules('en'));
    expect(cue === undefined).toBe(assertion === 'present');
    if (!cue) return;
    expect([...text].slice(cue.start, cue.end).join('')).toBe(cue.text);
    expect(cue.end <= entity.start || cue.start >= entity.end).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('damaged rules are refused', () => {
  const rules = loadAssertionRules('en');
  const unknownStop = { ...rules, cues: [{ ...rules.cues[0], until: ['constructor'] }] };
  for (const json of ['{', 'null', JSON.stringify({ ...rules, format: 2 }), JSON.stringify(unknownStop)]) {
    expect(() => parseAssertionRules(json)).toThrow(/assertion rules/);
  }
});
