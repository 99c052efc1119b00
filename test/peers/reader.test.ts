import {
  checkCards,
  checkContext,
  checkGitInstall,
  checkReaderSource,
  checkShortForms,
  checkStudents,
} from './reader.ts';

checkReaderSource();
checkGitInstall();
checkCards();
checkContext();
checkShortForms();
checkStudents(['protected', 'best']);
