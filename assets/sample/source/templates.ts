// A document is a list of lines, and a line a list of slots. A slot is a list of sentences, of which one is drawn.
// In a sentence, {kind} is a term, {a|b} a choice and {1-9} a number. [Label text] is an entity, with a gap from < to >.
// Notes and case reports share no sentence, so the public corpus holds no passage of a note.

const COMPLAINT = [
  '{age}-year-old {man} with {2-6} days of {symptom} and {symptom}.',
  '{age}-year-old {man}, referred by {his} GP with {symptom}, {symptom} and {symptom}.',
  '{He} came in overnight with {worsening|sudden|severe} {symptom}, followed by {symptom}.',
  '{age} y/o {man} brought by ambulance. Complains of {symptom} since {Monday|Thursday|yesterday}, now with {symptom}.',
];
const DENIAL = [
  'No {complaint} or {complaint}.',
  'Denies {complaint}, {complaint} or {complaint}.',
  'Negative for {complaint} but has {symptom}.',
  '{He} has not had any {complaint}.',
  'No {complaint}, although {he} mentions some {symptom}.',
];
const ACHES = [
  'Also mentions long-standing [Symptom aching] in the [Anatomy left< and [Anatomy right> {limb}]].',
  'Some [Symptom stiffness] of the [Anatomy right< and [Anatomy left> {limb}]] on waking.',
  ...Array(6).fill(''),
];
const BACKGROUND = [
  'Background: {history}, {history}.',
  'Known {history}, and {history} since {2004-2019}.',
  'PMH: {history}; {history}; {history}.',
];
const MEDICINES = [
  'Takes {usual+dose}.',
  'Regular medication is {usual} and {usual+dose}.',
  'On {usual} at home.',
];
const ALLERGY = ['Allergic to {allergen}.', 'Intolerant of {allergen}.', '', ''];
const FAMILY = [
  '{His} {relative} had {inherited}.',
  'Family history of {inherited}.',
  '{relative} diagnosed with {inherited} at {45-70}.',
  '',
];
const EXAMINATION = [
  'On examination: {sign} over the {site}.',
  'Alert and orientated, with {sign} at the {site}.',
  'Looks {tired|uncomfortable|well}. There is {sign} around the {site}.',
];
const OBSERVATIONS = [
  '[Test Blood pressure] {104-168}/{62-94}, [Test pulse] {64-118}.',
  '[Test Temperature] {36-38}.{0-9} °C, [Test heart rate] {64-118}.',
  '',
];
const IMAGING = [
  '{test} shows {finding}.',
  '{test} today: {finding}, no evidence of {rival}.',
  '{test} was reported as {finding} with {finding}.',
];
const BLOODS = ['{lab+value}, {lab+value}.', 'Bloods: {lab+value}.', '{lab+value}; repeat {lab} tomorrow.'];
const IMPRESSION = [
  'Impression: {diagnosis}. Possible {rival}.',
  'Impression: {diagnosis}; {rival} cannot be excluded.',
  'Working diagnosis is {diagnosis}. No sign of {rival}.',
  'Assessment: probable {diagnosis}.',
];
const PLAN = [
  'Plan: start {drug+dose} and {drug+dose}. Discuss {procedure}.',
  'Plan: admit, give {drug+dose}, arrange {procedure}.',
  'Plan:\n- {drug+dose}\n- {drug+dose}\n- refer for {procedure}',
];

const ADMISSION = [
  [['{service}: admission note\n']],
  [COMPLAINT, DENIAL, ACHES],
  [BACKGROUND, MEDICINES, ALLERGY, FAMILY],
  [EXAMINATION, OBSERVATIONS, IMAGING, BLOODS],
  [IMPRESSION],
  [PLAN],
];

const DISCHARGE = [
  [['{service}: discharge summary\n']],
  [['Diagnosis: {diagnosis}.', 'Main problem: {diagnosis}, on a background of {history}.']],
  [
    [
      'This {age}-year-old {man} was admitted with {symptom} and {symptom}.',
      '{He} spent {3-9} nights with us after developing {symptom}.',
    ],
    ['{test} confirmed {finding}.', '{rival} was ruled out by {test}.', 'We found {finding} on {test}.'],
    [
      '{He} had {procedure} on day {1-3} and tolerated it well.',
      '{He} improved with {drug} and {procedure}.',
      'We gave {drug}, then moved on to {procedure}.',
    ],
    [
      'At discharge {he} had no {symptom} and only slight {symptom}.',
      '{He} goes home free of {symptom}.',
      'Some {symptom} remains, without {complaint}.',
    ],
  ],
  [['To take home: {drug+dose}, {drug+dose}.', 'Continue {drug+dose} and {usual+dose}.'], ALLERGY],
  [['GP to recheck {lab} in {2-6} weeks, please.', 'Clinic in {4-8} weeks with repeat {test}.']],
];

const CLINIC = [
  [['{service}: clinic letter\n']],
  [
    [
      'I reviewed this {age}-year-old {man} today, {4-9} weeks after {his} admission for {diagnosis}.',
      'Thank you for asking us to see {him} again about {his} {diagnosis}.',
    ],
    [
      '{He} feels much better, though {he} still notices {symptom} and occasional {symptom}.',
      '{He} is back at work and reports no {symptom}.',
      'Unfortunately the {symptom} has come back, along with {symptom}.',
    ],
    DENIAL,
    ACHES,
    FAMILY,
  ],
  [['I could find no {plainSign} at the {site}.', 'There is still {sign} over the {site}.'], BLOODS],
  [
    ['I have changed {drug} to {drug+dose}.', '{He} should stay on {drug+dose} for now.'],
    [
      'We talked about {procedure}.',
      'I have requested {test} for suspected {rival}.',
      'No further visit is needed.',
    ],
  ],
];

/** A patient's notes, in the order in which they are written. */
export const NOTES = [ADMISSION, DISCHARGE, CLINIC];

export const CASE_REPORT = [
  [
    [
      'A {man} aged {age} presented to our hospital with {symptom} and {symptom}.',
      'We describe a {man} of {age} who sought care for {symptom}, {symptom} and {symptom}.',
      'Our patient, a {man} aged {age}, had suffered from {symptom} for {2-9} weeks.',
      'A previously active {man} attended the emergency department because of {symptom} with {symptom}.',
    ],
    [
      'The patient denied {complaint} and {complaint}.',
      'There was no history of {complaint}.',
      'Neither {complaint} nor {complaint} was reported.',
      'The illness began with {symptom}, without any {complaint}.',
    ],
    [
      'The medical history included {history} and {history}, treated with {usual}.',
      'Comorbidities were {history} and {history}.',
      'Long-term treatment consisted of {usual+dose}.',
      'A {relative} was known to have {inherited}.',
      'An earlier reaction to {allergen} was on record.',
    ],
    [
      'Physical examination revealed {sign} of the {site}.',
      'The main clinical finding was {sign} in the region of the {site}.',
      'We noted {sign}, and the [Test blood pressure] was {104-168}/{62-94} mmHg.',
      'The [Test pulse] was {64-118} and the [Test temperature] {36-38}.{0-9} °C.',
      'Old injuries had left [Symptom stiffness] in the [Anatomy left {limb}].',
    ],
    [
      'Laboratory work-up gave {lab+value} and {lab+value}.',
      'Initial results included {lab+value}.',
      'Serial measurements of {lab} were abnormal.',
    ],
    [
      '{test} demonstrated {finding}.',
      'Subsequent {test} disclosed {finding} together with {finding}.',
      'Because {rival} was suspected, {test} was performed and revealed {finding}.',
    ],
    [
      'A diagnosis of {diagnosis} was made.',
      'These features were consistent with {diagnosis} rather than {rival}.',
      'Once {rival} had been excluded, the team diagnosed {diagnosis}.',
    ],
    [
      'Treatment comprised {drug+dose} followed by {procedure}.',
      'The patient received {drug} and {drug+dose}, and later underwent {procedure}.',
      '{procedure} was carried out, and {drug+dose} was prescribed.',
    ],
    [
      'The {symptom} resolved within {2-9} days.',
      'At {3-12} months there had been no recurrence of {symptom}.',
      'Recovery was uneventful apart from transient {complaint}.',
      '',
    ],
  ],
];
